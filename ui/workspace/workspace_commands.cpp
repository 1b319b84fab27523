#include "ui/workspace/workspace_commands.h"

#include "ui/widgets/parts.h"
#include "ui/workspace/secret_form.h"
#include "ui/workspace/stored_marks.h"

#include <QFileInfo>
#include <QStatusBar>

namespace prodrome::ui {
namespace {

QString workspaceFilter() {
    return Text::tr("Prodrome workspaces (*.prodrome)");
}

void tell(const Practice& practice, const QString& message) {
    practice.window().statusBar()->showMessage(message, 8000);
}

void showKey(const Practice& practice, const QString& key, const QString& path) {
    showRecoveryKey(&practice.window(), practice.window().dialogs(), key, path);
}

/// Empty if the user cancelled or named a file that exists.
QString chooseNewPath(Practice& practice) {
    MainWindow& window = practice.window();
    const QString path =
        window.dialogs().chooseSavePath(&window, Text::tr("practice") + ".prodrome", workspaceFilter());
    if (QFileInfo::exists(path)) {
        practice.complain(Text::tr("A workspace never replaces a file."), describe(StoreError::AlreadyExists));
        return {};
    }
    return path;
}

} // namespace

QString workspaceName(const Practice& practice) {
    return QFileInfo(practice.workspace()->path()).completeBaseName().left(40);
}

void createWorkspace(Practice& practice, bool thenSave) {
    const QString path = chooseNewPath(practice);
    if (path.isEmpty() || !practice.close()) {
        return;
    }
    askSecret(&practice.window(),
              {Text::tr("New workspace"),
               Text::tr("A workspace is one encrypted file with your patients, their marks and their past "
                        "screenings. Choose its passphrase: several unrelated words make a good one."),
               Text::tr("&Create"), false, true,
               [=, &practice, options = practice.options()](const Secret&, const QString& passphrase) {
                   return Workspace::create(path, passphrase, options).map([&](Workspace::Created created) {
                       return Job::Ending([=, &practice, key = created.recoveryKey,
                                           workspace = WorkspacePointer(std::move(created.workspace))] {
                           practice.adopt(workspace);
                           showKey(practice, key, path);
                           if (thenSave) {
                               practice.saveOpened();
                           }
                       });
                   });
               }});
}

void openWorkspace(Practice& practice) {
    const QString path =
        practice.window().dialogs().chooseFile(&practice.window(), Text::tr("Open a workspace"), workspaceFilter());
    if (!path.isEmpty()) {
        practice.open(path);
    }
}

void restoreBackup(Practice& practice) {
    const QString backup = practice.window().dialogs().chooseFile(
        &practice.window(), Text::tr("Choose the backup to restore"), workspaceFilter());
    const QString path = backup.isEmpty() ? QString() : chooseNewPath(practice);
    if (path.isEmpty()) {
        return;
    }
    askSecret(
        &practice.window(),
        {Text::tr("Restore a backup"),
         Text::tr("The backup is checked and copied to a new workspace. Give the passphrase or recovery key "
                  "from the day it was made."),
         Text::tr("&Restore"), true, false,
         [=, &practice, options = practice.options()](const Secret& secret, const QString&) {
             return Workspace::restore(backup, path, secret, options).map([&practice](WorkspacePointer workspace) {
                 return Job::Ending([&practice, workspace] {
                     if (practice.close()) {
                         practice.adopt(workspace);
                     }
                 });
             });
         }});
}

void changePassphrase(Practice& practice, const std::optional<Secret>& known) {
    askSecret(&practice.window(),
              {Text::tr("Change the passphrase"),
               Text::tr("The recovery key stays valid. Earlier backups keep the old passphrase."), Text::tr("&Change"),
               !known, true,
               [&practice, known, workspace = practice.workspace()](const Secret& typed, const QString& passphrase) {
                   return workspace->changePassphrase(known.value_or(typed), passphrase).map([&practice] {
                       return Job::Ending([&practice] { tell(practice, Text::tr("The passphrase was changed.")); });
                   });
               }});
}

void replaceRecoveryKey(Practice& practice) {
    askSecret(&practice.window(),
              {Text::tr("New recovery key"), Text::tr("The old key will open only earlier backups."),
               Text::tr("&Make a new key"), true, false,
               [&practice, workspace = practice.workspace()](const Secret& secret, const QString&) {
                   return workspace->replaceRecoveryKey(secret).map([&](const QString& key) {
                       return Job::Ending([&practice, key, path = workspace->path()] { showKey(practice, key, path); });
                   });
               }});
}

void backUp(Practice& practice) {
    const QString day = practice.window().session().now().date().toString(Qt::ISODate);
    const QString path = practice.window().dialogs().chooseSavePath(
        &practice.window(), workspaceName(practice) + "-backup-" + day + ".prodrome", workspaceFilter());
    if (path.isEmpty()) {
        return;
    }
    practice.flush();
    practice.job().start(Text::tr("Backing up…"),
                         [&practice, path, workspace = practice.workspace()](const Progress& progress) {
                             return [&practice, copied = workspace->backUp(path, progress)] {
                                 if (!copied && copied.error().code == StoreError::Cancelled) {
                                     tell(practice, Text::tr("No backup was made."));
                                 } else if (practice.succeeded(copied, Text::tr("No backup was made."))) {
                                     tell(practice, Text::tr("The backup was saved."));
                                 }
                             };
                         });
}

void exportCurrentPatient(Practice& practice) {
    const PatientNumber number = practice.current().value();
    const QString path = practice.window().dialogs().chooseSavePath(
        &practice.window(), QString("prodrome-patient-%1.json").arg(static_cast<qint64>(number)),
        Text::tr("JSON files, not encrypted (*.json)"));
    practice.flush();
    if (!path.isEmpty() && practice.succeeded(practice.workspace()->exportPatient(number, path),
                                              Text::tr("The patient was not exported."))) {
        tell(practice, Text::tr("The patient was exported. The file is not encrypted."));
    }
}

void deleteCurrentPatient(Practice& practice) {
    const PatientNumber number = practice.current().value();
    const Patient patient = identityOf(practice.workspace()->header(number).value_or(PatientHeader()));
    if (practice.window().dialogs().confirm(
            &practice.window(),
            dotJoined({nameText(patient), birthDateText(patient), identifierText(patient)}).left(300) + "\n\n" +
                Text::tr("Delete this patient's record, marks and screenings for good? Earlier backups, exports "
                         "and reports still hold them."),
            Text::tr("&Delete"))) {
        practice.deletePatient(number);
    }
}

} // namespace prodrome::ui
