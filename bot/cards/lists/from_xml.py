"""MTGO's .dek and Cockatrice's .cod."""

from io import StringIO
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException, sax

from bot.cards.errors import BadList
from bot.cards.lists.headings import Section, board_named
from bot.cards.lists.rows import ParsedList, Row, read_count

_NOT_A_DECK = "That is a web page or other markup, not an MTGO .dek or a Cockatrice .cod."


def parse_xml(lines: list[str]) -> ParsedList:
    # Nothing may come before the XML declaration, but line numbers must still count what did.
    text = "\n".join(lines)
    body = text.lstrip()
    handler = _Handler(text.count("\n", 0, len(text) - len(body)))
    try:
        sax.parse(StringIO(body), handler, forbid_dtd=True)
    except DefusedXmlException as error:
        raise BadList(_NOT_A_DECK) from error
    except SAXParseException as error:
        line = handler.skipped + (error.getLineNumber() or 1)
        raise BadList(f"That XML file is damaged at line {line}: {error.getMessage()}.") from error
    return ParsedList(handler.rows)


class _Handler(ContentHandler):
    """SAX, because it knows the line of each element."""

    def __init__(self, skipped: int) -> None:
        super().__init__()
        self.skipped = skipped
        self.rows: list[Row] = []
        self._root = ""
        self._board = Section.MAIN
        self._position = Locator()

    def setDocumentLocator(self, locator: Locator) -> None:
        self._position = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        tag = name.lower()
        values = {key.lower(): value.strip() for key, value in attrs.items()}
        self._root = self._root or tag
        if self._root not in ("deck", "cockatrice_deck"):
            raise BadList(_NOT_A_DECK)
        if tag == "zone":
            zone = values.get("name", "").lower()
            self._board = Section.OUT if zone == "tokens" else board_named(zone) or Section.MAIN
        elif tag in ("card", "cards"):
            line = self.skipped + (self._position.getLineNumber() or 1)
            if not values.get("name"):
                raise BadList(f"Line {line} has a card with no name.")
            copies = read_count(values.get("quantity", values.get("number", "1")), line)
            side = values.get("sideboard", "").lower() in ("true", "1")
            self.rows.append(
                Row(line, copies, values["name"], Section.SIDE if side else self._board)
            )
