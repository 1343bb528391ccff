//! What every part uses: messages, and the temporary folder.

mod messages;
mod temporary_folder;
