"""Excel and OpenDocument workbooks."""

import re

from egozones.advice import option
from egozones.core.deferred import Deferred, pl
from egozones.core.wording import listed, nearest
from egozones.errors import DamagedError, InputError
from egozones.io.files import Content
from egozones.io.forks import need_polars
from egozones.io.options import ReadOptions
from egozones.io.tables.table import Table
from egozones.io.tables.text import lines_of

fastexcel = Deferred("fastexcel")
LIKELY = re.compile(r"(?i)edge|link|interaction|network")


def read_sheet(content: Content, options: ReadOptions, likely: re.Pattern[str] = LIKELY) -> Table:
    """Return the sheet that `member` names, or else the only one that can hold the data."""
    need_polars()
    try:
        book = fastexcel.read_excel(content.data)
        names = [name for name in book.sheet_names if options.member in (None, content.name, name)]
        if not names:
            hint = nearest(options.member, book.sheet_names)
            raise InputError(f"the workbook has no sheet {options.member!r}.{hint}")
        sheets = {
            n: book.load_sheet(n, header_row=None, skip_rows=0, dtypes="string") for n in names
        }
        tables = [name for name, sheet in sheets.items() if sheet.width > 1]
        tables = tables or [name for name, sheet in sheets.items() if sheet.width]
        found = [name for name in tables if likely.search(name)] or tables
        if not found:
            raise InputError("the workbook is empty.")
        if len(found) > 1:
            raise InputError(
                f"the workbook has the sheets {listed(found)}. Choose one, as in "
                f"{option('member', found[0])}."
            )
        table = lines_of(sheets[found[0]].to_polars().cast(pl.String))
    except fastexcel.FastExcelError as error:
        raise DamagedError(f"the workbook cannot be read ({str(error).splitlines()[0]}).") from None
    content.notes.append(f"sheet {found[0]!r}")
    return table[table.lines > (options.skip or 0)]
