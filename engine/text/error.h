#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <utility>

namespace rowmend {

// What went wrong, as data. jobs/wording turns it into a sentence in the user's language.
enum class Problem : std::uint8_t {
    Missing,
    Unreadable,
    IsFolder,
    Empty,
    Binary,
    Workbook,
    Markup,
    UnsupportedCompression,
    DamagedArchive,
    SeveralMembers,
    NoSuchMember,
    UnknownEncoding,
    RecordTooLarge,
    TooManyColumns,
    TextTooLarge,
    NoSuchHeaderLine,
    SourceChanged,
    OutputIsInput,
    SameOutputTwice,
    DiskFull,
    Unwritable,
    OutOfMemory,
    LedgerBroken,
    DriverMissing,
    Warehouse,
    RowCountDiffers,
    ColumnDrift,
    TooWideForWarehouse,
    BadTableName,
    UnknownDestination,
    NameTakenTwice,
    NoColumnsLeft,
    CannotWithdraw,
    EditDoesNotFit,
    BadPattern,
    UnknownRecipe,
    BadRecipeName,
    RecipeNeedsNaming,
    OpenQuestion,
    SettingsTooNew,
    BadToml,
    UnknownSetting,
    BadSettingValue,
    UnknownDriver,
    CannotConnect,
    ConnectionLost,
    TimedOut,
    LoginTimedOut,
    CommitUnconfirmed,
    WorkspaceLocked,
    NoTls,
    PlainHttp,
    WorkspaceIsShared,
    SettingsTooLarge,
    NeedsMonitor,
    LockTableDamaged,
    Overtaken,
    RowRejected,
    OverErrorLimit,
    CannotRollBack,
    TransactionEnded,
    WouldCascade,
    RowsNotDeleted,
    NotAnEmptyOwnTable,
    TooManyRejects,
    RejectsOutOfReach,
    PartNotLoaded,
    NulInValue,
    BadDestination,
    SecretInFile,
    SecretMissing,
    Keychain,
    NeedsSnowflake,
    StageOutOfReach,
    StagesOnly,
    WildcardInPath,
    HalfStaged,
    NoAwsKeys,
    S3Unreachable,
    S3Refused,
    NoSuchTable,
    UnknownDelivery,
    RejectFileChanged,
    RecipeBeyondSql,
    NoSqlHealer,
    HeaderDiffers,
    NotAStagedFile,
    BadPrivateKey,
    NoKeyPair,
    RestUnreachable,
    RestRefused,
    RestDenied,
    NoPipe,
    PipeDoesNotFit,
    PipeNeedsTable,
    NoSuchPipeFile,
    StillOnItsWay,
    CutOffElsewhere,
    ChannelUnsettled,
    ChannelNeedsMending,
    ChannelLost,
    RowTooLargeToStream,
    NoErrorTable,
    ErrorsRemain,
    BadRepairFile,
    TasksOnlyAdd,
    BadAlertSettings,
    VariableUnset,
    WebhookInTheClear,
    AlertRefused,
    WorkspaceTooNew,
    WorkspaceDamaged,
    Internal,
};

class Error : public std::exception {
public:
    // `subject` is the file, table or name concerned; `detail` is what the system said of it.
    explicit Error(Problem problem, std::string subject = {}, std::string detail = {})
        : m_problem(problem), m_subject(std::move(subject)), m_detail(std::move(detail))
    {
    }

    Problem problem() const { return m_problem; }
    const std::string& subject() const { return m_subject; }
    const std::string& detail() const { return m_detail; }
    const char* what() const noexcept override
    {
        return m_detail.empty() ? m_subject.c_str() : m_detail.c_str();
    }

private:
    Problem m_problem;
    std::string m_subject;
    std::string m_detail;
};

class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

} // namespace rowmend
