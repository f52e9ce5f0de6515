#pragma once

#include "tests/support/sandbox.h"

namespace rowmend::test {

// Runs LibreOffice and openpyxl in the sandbox.
class WithSpreadsheets : public Sandbox {
protected:
    Finished openpyxl(const std::string& words) const
    {
        return shell("/usr/bin/python3 -B " ROWMEND_SOURCE_DIR "/tests/support/make_workbook.py " + words);
    }

    // The converted files land in the folder "office".
    Finished convert(const std::string& files, const std::string& format) const
    {
        return shell(
            "LC_ALL=C.UTF-8 soffice -env:UserInstallation=file://$PWD/profile --headless --convert-to '" +
            format + "' --outdir office " + files);
    }
};

} // namespace rowmend::test
