#pragma once

#include <QListView>

namespace rowmend {

class FileList;

// Shows each open file with its size and its progress or status. It selects the FileList's current file.
class FileView : public QListView {
    Q_OBJECT

public:
    explicit FileView(FileList& files);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    FileList& m_files;
};

} // namespace rowmend
