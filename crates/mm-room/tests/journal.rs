//! The journal on a real disk. The rules of rooms are played through their pages, in `mm-host`.

use std::thread;

use mm_room::{Journal, JournalError, Moment, RoomCode, SqliteJournal};

fn code(letters: &str) -> RoomCode {
    RoomCode::read(letters).unwrap()
}

#[test]
fn a_deleted_room_leaves_no_name_on_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let journal = SqliteJournal::at(&folder.path().join("rooms.db"), 1).unwrap();
    let is_on_disk = |name: &str| {
        let mut files = folder
            .path()
            .read_dir()
            .unwrap()
            .map(|it| it.unwrap().path());
        files.any(|it| {
            String::from_utf8_lossy(&std::fs::read(it).unwrap_or_default()).contains(name)
        })
    };
    journal
        .append(code("BBBBB"), Moment(1), "Annabel".into())
        .unwrap();
    journal
        .append(code("CCCCC"), Moment(9), "Benedict".into())
        .unwrap();
    journal.recall(Moment(5)).unwrap();
    assert_eq!(["Annabel", "Benedict"].map(is_on_disk), [false, true]);
    journal.forget(code("CCCCC")).unwrap();
    assert!(!is_on_disk("Benedict"));
}

#[test]
fn events_from_many_threads_are_all_kept_in_their_order() {
    let folder = tempfile::tempdir().unwrap();
    let (path, rooms) = (
        folder.path().join("new/rooms.db"),
        ["BBBBB", "CCCCC", "DDDDD", "FFFFF"].map(code),
    );
    let journal = SqliteJournal::at(&path, 1).unwrap();
    thread::scope(|scope| {
        let journal = &journal;
        for room in rooms {
            scope.spawn(move || {
                (0..20).for_each(|it| journal.append(room, Moment(it), it.to_string()).unwrap())
            });
        }
    });
    assert_eq!(
        SqliteJournal::at(&path, 1).err(),
        Some(JournalError::PortTaken(1))
    );
    drop(journal);
    let events = SqliteJournal::at(&path, 1)
        .unwrap()
        .recall(Moment(0))
        .unwrap();
    for room in rooms {
        assert!(
            events
                .iter()
                .filter(|it| it.0 == room)
                .map(|it| it.1)
                .eq((0..20).map(Moment))
        );
    }
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::PermissionsExt::mode(&path.metadata().unwrap().permissions()) & 0o077,
        0
    );
}

#[test]
fn each_port_has_its_own_rooms_and_any_host_deletes_the_old_ones() {
    let folder = tempfile::tempdir().unwrap();
    let [one, other] =
        [1, 2].map(|port| SqliteJournal::at(&folder.path().join("rooms.db"), port).unwrap());
    for (room, at) in [("BBBBB", 1), ("CCCCC", 2), ("CCCCC", 9)] {
        one.append(code(room), Moment(at), String::new()).unwrap();
    }
    assert_eq!(other.recall(Moment(5)), Ok(Vec::new()));
    assert_eq!(
        Vec::from_iter(one.recall(Moment(0)).unwrap().iter().map(|it| it.1.0)),
        [2, 9]
    );
}
