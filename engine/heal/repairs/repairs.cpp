#include "engine/heal/repairs/repair.h"

namespace rowmend {

std::span<const Repair> allRepairs()
{
    static constexpr std::array repairs{
        Repair{proposeAsItStands, false},      Repair{proposeSplitRecord, false},
        Repair{proposeRepeatedHeader, false},  Repair{proposeBlankLine, false},
        Repair{proposeComment, false},         Repair{proposeRuler, false},
        Repair{proposeTotal, false},           Repair{proposeTrailer, false},
        Repair{proposeCutShort, false},        Repair{proposeStrayText, false},
        Repair{proposeCutInLastValue, false},  Repair{proposeLogMessage, false},
        Repair{proposeOtherRecordType, false}, Repair{proposeTornWrite, false},
        Repair{proposeStampedRecord, false},   Repair{proposeMisplacedValues, false},
        Repair{proposeSpoiltNumber, false},    Repair{proposeMissingField, true},
        Repair{proposeTooManyFields, true},    Repair{proposeExtraDelimiter, true},
        Repair{proposeSurplusField, true},     Repair{proposeLostDelimiter, true},
        Repair{proposeGluedRecords, true},     Repair{proposeOtherDelimiter, true},
        Repair{proposeStrayQuote, true},
    };
    return repairs;
}

std::span<const Repair> continuationRepairs()
{
    static constexpr std::array repairs{Repair{proposeContinuationRows, false}};
    return repairs;
}

std::span<const Cleaner> allCleaners()
{
    // In this order: each may rely on those before it.
    static constexpr auto cleaners =
        std::to_array<Cleaner>({cleanLineWidth, cleanNulBytes, cleanFileMarks, cleanWrongEncoding,
                                cleanMojibake, cleanDoubledQuotes, cleanWrappedLine, cleanGluedHeader});
    return cleaners;
}

} // namespace rowmend
