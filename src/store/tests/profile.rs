use super::*;

#[test]
fn a_name_in_any_case_has_one_profile_in_the_folder() {
    let (_folder, home) = new_home();
    for name in ["Ann", "../../x", "CON", "花子"] {
        home.profiles().change(&name.parse().unwrap(), |profile| profile.puzzle = Some(3)).unwrap();
        let profile = home.profiles().read(&name.to_uppercase().parse().unwrap()).unwrap();
        assert_eq!(profile.name.as_str(), name);
        assert_eq!(profile.puzzle, Some(3));
    }
    assert_eq!(home.profiles().read(&"A\u{200d}nn".parse().unwrap()).unwrap().puzzle, Some(3));
    // The name is part of the format: the first half of the SHA-256 of "ann".
    assert_eq!(
        home.profiles().path(&ann()),
        home.data.join("profiles/49915e0d7d4b402e3017d010bc1c0e83.json")
    );
}

#[test]
fn changes_made_at_once_are_all_kept() {
    let (_folder, home) = new_home();
    let solve_five = || {
        for _ in 0..5 {
            home.profiles()
                .change(&ann(), |profile| *profile.puzzle.get_or_insert(0) += 1)
                .unwrap();
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(solve_five);
        scope.spawn(solve_five);
    });
    assert_eq!(home.profiles().read(&ann()).unwrap().puzzle, Some(10));
}

#[test]
fn a_damaged_or_newer_profile_is_named_and_left_alone() {
    let (_folder, home) = new_home();
    let path = home.profiles().path(&ann());
    for text in ["noise", "{\"version\":99}"] {
        write(&path, text);
        assert_eq!(home.profiles().change(&ann(), |_| {}).unwrap_err().path, path);
        save_with(&home, &[]).keep(summary(), AS_PLAYED).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    write(&path, "{\"version\":2,\"name\":\"Ann\"}");
    assert_eq!(home.profiles().read(&ann()).unwrap().puzzle, None);
}
