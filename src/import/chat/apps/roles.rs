//! What meeting software writes after a name.

use crate::words::Keywords;

static ROLES: Keywords = Keywords::named("roles");

/// `name` without `(Guest)` or `(she/her)`.
pub fn without_role(name: &str) -> &str {
    match name.strip_suffix(')').and_then(|name| name.rsplit_once('(')) {
        Some((name, role)) if role.contains('/') || ROLES.has(&role.to_lowercase()) => name.trim_end(),
        _ => name,
    }
}
