#pragma once

#include "engine/base/file.h"
#include "engine/table/conversion.h"

namespace rowmend {

// Says what becomes of records that have the same key, but differ in another column.
enum class OnDuplicate : std::uint8_t { Hold, First, Last };

struct UniqueColumns {
    std::vector<std::size_t> key;
    std::vector<std::size_t> compared; // Two records are identical if they agree in these columns.
    std::vector<std::size_t> unique;   // Each of these columns must be unique by itself.
    OnDuplicate onDuplicate = OnDuplicate::Hold;
};

// Finds the records of a file that repeat a key or a unique value. Its hashes and its results stay in
// temporary files, so memory does not grow with the number of keys.
class Duplicates {
public:
    enum class Verdict : std::uint8_t {
        None,
        Skipped,  // Another record stands for this one.
        Conflict, // Another record has the same key and other values.
        NotUnique
    };

    struct Finding {
        Verdict verdict = Verdict::None;
        std::uint32_t column = 0; // This column's value is not unique.
    };

    Duplicates(const Review& review, const std::shared_ptr<const Conversions>& conversions,
               const UniqueColumns& columns, const Control& control);

    // Looks findings up by a piece's first line. It is fastest for ascending lines, and each thread needs its
    // own.
    class Reader {
    public:
        explicit Reader(const Duplicates& duplicates) : m_file(duplicates.m_findings) {}

        Finding at(LineNumber line);

    private:
        const File& m_file;
        LineNumber m_firstLine = 0;
        std::vector<std::uint32_t> m_page;
    };

private:
    void findKeys(const Review& review, const std::shared_ptr<const Conversions>& conversions,
                  const UniqueColumns& columns, const Control& control);
    void findUniqueValues(const Review& review, const std::shared_ptr<const Conversions>& conversions,
                          const std::vector<std::size_t>& columns, const Control& control);
    void store(LineNumber line, Finding finding);

    File m_findings = File::temporary(); // It is sparse, with four bytes for each line.
};

} // namespace rowmend
