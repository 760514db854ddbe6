//! The journal on a real disk. The rules of rooms are played through their pages, in `mm-host`.

use std::thread;

use mm_room::{Journal, Moment, RoomCode, SqliteJournal};

fn code(letters: &str) -> RoomCode {
    RoomCode::read(letters).unwrap()
}

#[test]
fn events_from_many_threads_are_all_kept_in_their_order() {
    let folder = tempfile::tempdir().unwrap();
    let (path, rooms) = (
        folder.path().join("new/rooms.db"),
        ["BBBBB", "CCCCC", "DDDDD", "FFFFF"].map(code),
    );
    let journal = &SqliteJournal::at(&path, 1).unwrap();
    thread::scope(|scope| {
        for room in rooms {
            scope.spawn(move || {
                (0..20).for_each(|it| journal.append(room, Moment(it), it.to_string()).unwrap())
            });
        }
    });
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
