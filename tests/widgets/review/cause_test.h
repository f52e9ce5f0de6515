#pragma once

#include <QObject>

namespace rowmend {

class CauseTests : public QObject {
    Q_OBJECT

private slots:
    void allOfOneCauseAreAcceptedInOneStep();
    void allOfOneCauseAreQuarantinedAndResetAfterARestart();
    void aStepForAllLeavesSingleDecisionsAlone();
    void wrappedLinesAreOneFinding();
};

} // namespace rowmend
