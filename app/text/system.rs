//! What this kind of system says: which languages its user reads, and how to install things.

use std::sync::LazyLock;

use ponnuki_rules::Message;

/// The user's languages, best first.
pub(super) fn language_tags() -> Vec<String> {
    if cfg!(any(not(unix), target_vendor = "apple")) {
        return sys_locale::get_locales().collect();
    }
    // In POSIX the first of these that is set hides the others, where `sys_locale` would fall back on them.
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    // As in gettext, `LANGUAGE` lists languages to try first, unless the C locale asks for no translation.
    let preferred = variable("LANGUAGE").filter(|_| !matches!(locale.as_deref(), Some("C" | "POSIX")));
    preferred.iter().flat_map(|list| list.split(':')).map(str::to_owned).chain(locale).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Package {
    GnuGo,
    #[cfg(feature = "gui")]
    Graphics,
    #[cfg(feature = "gui")]
    Windowing,
}

/// A family of systems: its id in `os-release`, its install command, and its packages in the order of [`Package`].
type Family = (&'static str, &'static str, [&'static str; 3]);

const FAMILIES: [Family; 5] = [
    (
        "debian",
        "sudo apt install",
        ["gnugo", "mesa-vulkan-drivers libvulkan1", "libxkbcommon-x11-0 libxcursor1 libxi6"],
    ),
    ("fedora", "sudo dnf install", ["gnugo", "mesa-vulkan-drivers vulkan-loader", "libxkbcommon-x11 libXcursor libXi"]),
    ("arch", "sudo pacman -S", ["gnugo", "vulkan-swrast vulkan-icd-loader", "libxkbcommon-x11 libxcursor libxi"]),
    ("suse", "sudo zypper install", ["gnugo", "libvulkan_lvp libvulkan1", "libxkbcommon-x11-0 libXcursor1 libXi6"]),
    ("macos", "brew install", ["gnu-go", "", ""]),
];

static THIS_FAMILY: LazyLock<Option<Family>> = LazyLock::new(|| {
    family_of(&std::fs::read_to_string("/etc/os-release").unwrap_or_else(|_| format!("ID={}", std::env::consts::OS)))
});

fn family_of(os_release: &str) -> Option<Family> {
    let ids = os_release.lines().filter_map(|line| line.strip_prefix("ID=").or(line.strip_prefix("ID_LIKE=")));
    let mut ids = ids.flat_map(|ids| ids.trim_matches(['"', '\'']).split(' '));
    ids.find_map(|id| FAMILIES.into_iter().find(|family| family.0 == id))
}

pub(crate) fn install_advice(package: Package) -> Message {
    let known = THIS_FAMILY.map(|(_, command, packages)| (command, packages[package as usize]));
    match known.filter(|(_, packages)| !packages.is_empty()) {
        Some((command, packages)) => Message::new("install-with").with("command", format!("{command} {packages}")),
        None if package == Package::GnuGo => Message::new("install-gnugo-by-hand"),
        None => Message::new("install-driver-by-hand"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_derived_system_uses_its_parents_packages() {
        assert_eq!(family_of("NAME=Mint\nID=linuxmint\nID_LIKE=\"ubuntu debian\"").unwrap().1, "sudo apt install");
        assert_eq!(family_of("ID=windows"), None);
    }
}
