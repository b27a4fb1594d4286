// A message's pictures and other files.

import { el, icon, present } from "./dom.js";

/** Hands out a message's files by their addresses, and knows which nobody asked for. */
export class Files {
  constructor(files) {
    this.all = files;
    this.unused = new Set(files);
  }

  /** Nothing for an address outside the message: the page fetches from nowhere else. */
  draw(media) {
    const file = this.all.find((file) => [file.url, `attachment://${file.name}`].includes(media?.url));
    this.unused.delete(file);
    return file && drawFile(file);
  }

  drawRest() {
    return [...this.unused].map(drawFile);
  }
}

function drawFile(file) {
  return file.width ? picture(file) : download(file);
}

function picture({ href, width, height, description, name }) {
  const image = (loading) => el("img", { loading, src: href, width, height, alt: description ?? name });
  const enlarge = () => {
    const dialog = present(el("dialog.lightbox", { onclick: () => dialog.close() }, image("eager")));
  };
  const button = el("button.picture", { type: "button", onclick: enlarge }, image("lazy"));
  button.style.setProperty("--width", `${width}px`);
  button.style.setProperty("--shape", width / height);
  return button;
}

function download({ href, name, bytes }) {
  const size = bytes < 1024 ? `${bytes} bytes` : `${(bytes / 1024).toFixed(1)} KB`;
  return el(".file", {}, icon("file"), el("", {}, el("a", { href, download: name }, name), el("small", {}, size)));
}
