#pragma once

#include <QObject>

namespace rowmend {

class DestinationsTests : public QObject {
    Q_OBJECT

private slots:
    void oneIsAddedTestedAndPushedTo();
    void snowflakeLoginsFillInTheirKeys();
    void aSecretInTheConnectionStringIsRefused();
    void aBrokenFileIsReportedAndKept();
    void aFolderAloneOnlyStages();
    void theRecipeAndTheColumnsPageFollowTheDestination();
    void theAddressDialogTakesOnlyS3();
    void theToolsGiveUpTheirWordsWhereRoomIsShort();
};

} // namespace rowmend
