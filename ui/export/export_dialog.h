#pragma once

#include "ui/export/export_order.h"

#include <QDialog>

class QBoxLayout;
class QButtonGroup;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace gridwright::ui {

class ExportPreview;
class Workbench;

/// Asks what to export or print, and shows it. Its choices are remembered once it is accepted.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { Export, Print };
    using Maker = std::function<Booklet(const ExportControl& control)>;

    ExportDialog(PuzzleTab& tab, Purpose purpose);

    /// As it was for the last export.
    static FigureStyle lastStyle();

    ExportOrder order() const;
    /// For a worker. It gives the very pages of the preview, if those are ready and fit the order.
    Maker makerOf(const ExportOrder& wanted) const;

    void accept() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void chooseFirstProduct(bool isStaged);
    void addWorksheetRows();
    void showWorksheet(const WorksheetOrder& sheet);
    void takeCode(const QString& code);
    void addStyleRows();
    /// The name is also its key in the settings.
    QComboBox* addList(QFormLayout& form, const QString& name, const QString& label,
                       const QStringList& items) const;
    QSpinBox* addCount(const QString& name, const QString& label, SizeRange range, int value);
    QCheckBox* addTick(QFormLayout& form, const QString& name, const QString& label,
                       bool isOn) const;
    ExportProduct product() const;
    void offerFormats();
    void refresh();

    Workbench& bench_;
    std::shared_ptr<const ExportSubject> subject_;
    Purpose purpose_;
    PuzzleId firstId_;
    ExportProduct firstProduct_{}; ///< The dialog's own choice, which is not worth remembering.
    QButtonGroup* products_ = nullptr;
    QFormLayout* form_;
    QFormLayout* folded_; ///< What most people leave as it is.
    QLineEdit* title_ = nullptr;
    QPlainTextEdit* challenges_ = nullptr;
    QLineEdit* code_ = nullptr;
    QComboBox* source_ = nullptr;
    QSpinBox* count_ = nullptr;
    QSpinBox* size_ = nullptr;
    QComboBox* level_ = nullptr;
    QComboBox* format_ = nullptr;
    QComboBox* paper_ = nullptr;
    QSpinBox* pixels_ = nullptr;
    QCheckBox* key_ = nullptr;
    QCheckBox* monochrome_ = nullptr;
    QCheckBox* labels_ = nullptr;
    QCheckBox* captions_ = nullptr;
    QCheckBox* rays_ = nullptr;
    ExportPreview* preview_;
    QPushButton* go_ = nullptr;
};

} // namespace gridwright::ui
