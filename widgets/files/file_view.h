#pragma once

#include <QListView>

namespace rowmend {

class FileList;

// Shows each open file with its size and its progress or status. It shares the FileList's selection.
class FileView : public QListView {
    Q_OBJECT

public:
    explicit FileView(FileList& files);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void revealCurrent();

    FileList& m_files;
};

} // namespace rowmend
