"""A large workbook for the benchmark, written as Excel writes one: with shared strings and styled dates."""
import zipfile
from pathlib import Path

import workloads

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
NAMES = ["id", "day", "customer", "city", "status", "quantity", "price", "amount", "rate", "note"]


def relationships(targets: dict[str, str]) -> str:
    each = "".join(f'<Relationship Id="{kind}" Type="{OFFICE}/{kind}" Target="{target}"/>'
                   for kind, target in targets.items())
    return f'<Relationships xmlns="{PACKAGE}/relationships">{each}</Relationships>'


def make(folder: Path, rows: int) -> Path:
    path = folder / f"orders_{rows}.xlsx"
    if path.exists():
        return path
    values = workloads.Values()
    strings: dict[str, int] = {}

    def text(value: str) -> str:
        return f' t="s"><v>{strings.setdefault(value, len(strings))}'

    def row(number: int, cells: list[str]) -> bytes:
        each = "".join(f'<c r="{letter}{number}"{cell}</v></c>' for letter, cell in zip("ABCDEFGHIJ", cells))
        return f'<row r="{number}" spans="1:10">{each}</row>'.encode()

    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        with book.open("xl/worksheets/sheet1.xml", "w") as sheet:
            sheet.write(f'<worksheet xmlns="{MAIN}"><sheetData>'.encode() + row(1, list(map(text, NAMES))))
            for number in range(1, rows + 1):
                numbers = [values.number(500), values.money(), values.money(), repr(values.dice.random())]
                sheet.write(row(number + 1, [
                    f"><v>{number}", f' s="1"><v>{43000 + values.dice.randrange(3000)}',
                    text(values.one_of(*values.words[:9]) + " " + values.number(2000)),
                    text(values.prose(1, 1)), text(values.one_of("open", "shipped", "closed")),
                    *(f"><v>{each}" for each in numbers), text(values.prose(1, 2))]))
            sheet.write(b"</sheetData></worksheet>")
        shared = "".join(f"<si><t>{each}</t></si>" for each in strings)
        book.writestr("xl/sharedStrings.xml", f'<sst xmlns="{MAIN}">{shared}</sst>')
        book.writestr("xl/styles.xml", f'<styleSheet xmlns="{MAIN}"><cellXfs><xf numFmtId="0"/>'
                      '<xf numFmtId="14"/></cellXfs></styleSheet>')
        book.writestr("xl/workbook.xml", f'<workbook xmlns="{MAIN}" xmlns:r="{OFFICE}"><sheets>'
                      '<sheet name="Orders" sheetId="1" r:id="worksheet"/></sheets></workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", relationships(
            {"worksheet": "worksheets/sheet1.xml", "sharedStrings": "sharedStrings.xml",
             "styles": "styles.xml"}))
        book.writestr("_rels/.rels", relationships({"officeDocument": "xl/workbook.xml"}))
        book.writestr("[Content_Types].xml", f'<Types xmlns="{PACKAGE}/content-types"/>')
    return path
