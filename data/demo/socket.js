// The line to the simulated server. Requests are answered in the order in which they were sent.

const MOST_BYTES = 10 * 2 ** 20;
const STOPPED = { error: "The demo has stopped." };

const waiting = [];
let socket;

export function connect(changed) {
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onmessage = (event) => {
    const { changes, answer } = JSON.parse(event.data);
    if (changes) changed(changes);
    else waiting.shift()(answer);
    document.body.ariaBusy = waiting.length > 0;
  };
  socket.onclose = () => {
    for (const resolve of waiting.splice(0)) resolve(STOPPED);
    document.body.ariaBusy = false;
    document.getElementById("stopped").hidden = false;
    setInterval(() => fetch("/").then(() => location.reload(), () => {}), 2000);
  };
}

/** Resolves to the answer, which may hold an `error`, a `form` or `choices`. */
export async function ask(request) {
  if (socket.readyState !== WebSocket.OPEN) return STOPPED;
  const files = new Map();
  JSON.stringify(request, (_, value) => (value instanceof File && files.set(value), value));
  if ([...files.keys()].reduce((bytes, file) => bytes + file.size, 0) > MOST_BYTES) {
    return { error: "Discord takes uploads of up to 10 MB." };
  }
  document.body.ariaBusy = true;
  try {
    for (const file of files.keys()) files.set(file, { name: file.name, data: await base64(file) });
  } catch (error) {
    document.body.ariaBusy = waiting.length > 0;
    return { error: `That file could not be read: ${error.message}` };
  }
  socket.send(JSON.stringify(request, (_, value) => files.get(value) ?? value));
  return new Promise((resolve) => waiting.push(resolve));
}

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
