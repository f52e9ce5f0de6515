"""Writes a workbook with openpyxl, and prints the cells of one. Debian's Python has that library."""
import datetime
import json
import sys

import openpyxl
from openpyxl.utils.datetime import CALENDAR_MAC_1904


def write(path, date_system):
    book = openpyxl.Workbook()
    if date_system == "1904":
        book.epoch = CALENDAR_MAC_1904
    sheet = book.active
    sheet.title = "Orders"
    for place, value in {"B1": "Sales in March", "B3": "Code", "C3": "Day", "D3": "Plan", "F3": "Actual",
                         "H3": "Note", "D4": "Units", "E4": "Revenue", "F4": "Units",
                         "G4": "Revenue"}.items():
        sheet[place] = value
    for cells in ("B1:H1", "B3:B4", "C3:C4", "D3:E3", "F3:G3", "H3:H4"):
        sheet.merge_cells(cells)
    for index, note in enumerate(['a,"b"', "two\nlines", "back\\n", "=1+1", " Müller 😀 ", "long " * 3000]):
        values = [42 + index, datetime.date(2026, 3, 1 + index), index, 1234.5678, -10 ** index, 1.5e-7, note]
        for column, value in enumerate(values, 2):
            sheet.cell(5 + index, column, value)
        sheet.cell(5 + index, 2).number_format = "00000"
        sheet.cell(5 + index, 3).number_format = "dd.mm.yy"
        sheet.cell(5 + index, 5).number_format = '#,##0.00 "days"'
        sheet.cell(5 + index, 8).data_type = "s"
    sheet = book.create_sheet("Times")
    sheet.append(["stamp", "time", "duration", "flag"])
    sheet.append([datetime.datetime(2026, 1, 2, 3, 4, 5), datetime.time(9, 30),
                  datetime.timedelta(hours=36), True])
    sheet = book.create_sheet("Formulas")
    sheet.append(["number", "text", "error", "empty"])
    sheet.append(["=2*3.5", '="x"&"y"', "=1/0", '=""'])
    sheet.sheet_state = "hidden"
    book.create_sheet("Empty")
    book.save(path)


def show(path):
    print(json.dumps({sheet.title: [[f"{cell.data_type}:{cell.value}" for cell in row] for row in sheet.rows]
                      for sheet in openpyxl.load_workbook(path)}))


{"write": write, "show": show}[sys.argv[1]](*sys.argv[2:])
