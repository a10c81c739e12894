//! The axes that a pad's mapping turns round with `~`. gilrs reads that mark, and drops it.

/// The pads in gilrs's list that have such an axis among those that the game uses, as it does not show that list.
const LISTED: [(&str, &str); 4] = [
    // The Switch 2 Pro Controller and the GameCube controller for the Switch 2.
    ("030000007e0500006920000011010000", "lefty"),
    ("030000007e0500007320000011010000", "lefty"),
    // A left and a right Joy-Con, held sideways.
    ("050000007e0500000620000001800000", "lefty"),
    ("050000007e0500000720000001800000", "leftx"),
];

/// SDL's names for the controls of a pad that are turned round. The player's own `mappings` come first.
pub fn inverted_controls(uuid: [u8; 16], mappings: &str) -> Vec<String> {
    let uuid = format!("{:032x}", u128::from_be_bytes(uuid));
    let is_its_own = |line: &&str| uuid_of(line).eq_ignore_ascii_case(&uuid) && is_for_linux(line);
    match mappings.lines().rfind(is_its_own) {
        Some(line) => marked_in(line).map(String::from).collect(),
        None => {
            let listed = LISTED.iter().filter(|(listed, _)| *listed == uuid);
            listed.map(|(_, control)| (*control).to_owned()).collect()
        }
    }
}

fn uuid_of(mapping: &str) -> &str {
    mapping.split(',').next().unwrap_or_default()
}

fn is_for_linux(mapping: &str) -> bool {
    !mapping.contains("platform:") || mapping.contains("platform:Linux")
}

fn marked_in(mapping: &str) -> impl Iterator<Item = &str> {
    let bindings = mapping
        .split(',')
        .filter_map(|binding| binding.split_once(':'));
    bindings.filter_map(|(control, source)| source.ends_with('~').then_some(control))
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::process::Command;

    use super::*;

    #[test]
    fn the_players_own_mapping_comes_before_the_listed_one() {
        let (listed, _) = LISTED[2];
        let uuid = u128::from_str_radix(listed, 16).unwrap().to_be_bytes();
        assert_eq!(inverted_controls(uuid, ""), ["lefty"]);
        let own =
            format!("{listed},Mine,leftx:a1~,lefty:a0,\n{listed},No,lefty:a0~,platform:Windows,");
        assert_eq!(inverted_controls(uuid, &own), ["leftx"]);
    }

    #[test]
    fn every_pad_that_gilrs_lists_with_such_an_axis_is_listed_here() {
        let metadata = Command::new(env!("CARGO"))
            .args(["metadata", "--offline", "--format-version=1"])
            .arg("--filter-platform=x86_64-unknown-linux-gnu")
            .output();
        let metadata: serde_json::Value =
            serde_json::from_slice(&metadata.unwrap().stdout).unwrap();
        let mut packages = metadata["packages"].as_array().unwrap().iter();
        let gilrs = packages.find(|package| package["name"] == "gilrs").unwrap();
        let list = Path::new(gilrs["manifest_path"].as_str().unwrap())
            .with_file_name("SDL_GameControllerDB/gamecontrollerdb.txt");
        let list = std::fs::read_to_string(list).unwrap();

        let mut found = Vec::new();
        for line in list.lines().filter(|line| is_for_linux(line)) {
            let used = marked_in(line).filter(|control| !["rightx", "righty"].contains(control));
            found.extend(used.map(|control| (uuid_of(line), control)));
        }
        found.sort_unstable();
        assert_eq!(found, LISTED);
    }
}
