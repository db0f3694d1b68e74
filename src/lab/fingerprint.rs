//! A hash of a run's inputs, so that files from different runs are not mixed.

use serde::{Deserialize, Serialize};

/// FNV-1a. It is stored in files, and the standard hasher may change with the compiler.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Fingerprint(pub u64);

impl Fingerprint {
    pub(super) const BLANK: Self = Self(0xcbf2_9ce4_8422_2325);

    pub(super) fn and(self, bytes: impl IntoIterator<Item = u8>) -> Self {
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(bytes.into_iter().fold(self.0, mix))
    }
}
