#include "store/store_error.h"

#include "store/store_values.h"

#include <QCoreApplication>

namespace prodrome {

namespace {
class StoreMessages {
    Q_DECLARE_TR_FUNCTIONS(StoreMessages)

public:
    static QString of(StoreError code) {
        switch (code) {
        case StoreError::NotFound:
            return tr("There is no workspace at this location.");
        case StoreError::AlreadyExists:
            return tr("A file of this name already exists. Choose another name.");
        case StoreError::NotAWorkspace:
            return tr("This file is not a Prodrome workspace.");
        case StoreError::NewerVersion:
            return tr("This workspace was saved by a newer version of Prodrome. Update Prodrome to open it.");
        case StoreError::InUse:
            return tr("This workspace is open in another window or program. Close it there first.");
        case StoreError::Damaged:
            return tr("Part of this workspace is damaged and cannot be read. Restore a backup.");
        case StoreError::DiskFull:
            return tr("The disk is full. Everything saved before is safe. Free some space and try again.");
        case StoreError::Inaccessible:
            return tr("The file cannot be read or written. Check its folder, its permissions and the free space.");
        case StoreError::OutOfMemory:
            return tr("There is not enough memory. Close other programs and try again.");
        case StoreError::Locked:
            return tr("The workspace is locked.");
        case StoreError::WrongSecret:
            return tr("This passphrase or recovery key does not open the workspace.");
        case StoreError::PassphraseTooShort:
            return tr("A passphrase needs at least %1 characters.").arg(shortestPassphrase);
        case StoreError::NoSuchPatient:
            return tr("This patient is no longer in the workspace.");
        case StoreError::WrongPatient:
            return tr("The result belongs to another patient and was not saved.");
        case StoreError::InvalidRecord:
            return tr("The record is inconsistent and was not saved.");
        case StoreError::WouldReplaceWorkspace:
            return tr("This would overwrite the open workspace. Choose another name.");
        case StoreError::Cancelled:
            return tr("The work was cancelled.");
        }
        return {};
    }
};
} // namespace

Error<StoreError> describe(StoreError code) {
    return {code, StoreMessages::of(code).toStdString()};
}

} // namespace prodrome
