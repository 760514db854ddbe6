//! The addresses at which guests can reach this computer.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use if_addrs::IfAddr;
use mm_room::Stamp;
use parking_lot::Mutex;

use crate::PublicUrl;

/// How the names of interfaces start that lead to a container, a virtual machine or a VPN.
const VIRTUAL: [&str; 15] = [
    "br-",
    "bridge",
    "cni",
    "docker",
    "lxc",
    "lxd",
    "ppp",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "v",
    "wg",
    "zt",
    "podman",
];

#[derive(Clone)]
struct Interface {
    name: String,
    address: Ipv4Addr,
    mask: Ipv4Addr,
}

impl Interface {
    /// Less is likelier to be the network that the guests are on.
    fn rank(&self) -> (bool, bool, bool, bool) {
        let name = self.name.to_ascii_lowercase();
        let is_virtual = VIRTUAL.iter().any(|start| name.starts_with(start));
        let is_wireless = name.starts_with("wl") || name.starts_with("wi-fi");
        (
            self.address.is_link_local(),
            is_virtual,
            !self.address.is_private(),
            !is_wireless,
        )
    }
}

fn interfaces() -> Vec<Interface> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = all.filter(|it| !it.is_loopback() && it.is_oper_up());
    let mut all = Vec::from_iter(usable.filter_map(|it| match it.addr {
        IfAddr::V4(own) => Some(Interface {
            name: it.name,
            address: own.ip,
            mask: own.netmask,
        }),
        IfAddr::V6(_) => None,
    }));
    all.sort_by_key(Interface::rank);
    all
}

/// Where the rooms are.
pub struct Addresses {
    socket: SocketAddr,
    pub(crate) url: Option<PublicUrl>,
    /// The likeliest first.
    interfaces: Mutex<Vec<Interface>>,
    /// The one that the owner has picked instead.
    picked: Mutex<Option<IpAddr>>,
}

impl Addresses {
    /// Those of a server that listens on `socket`, and is behind a proxy if it has a `url`.
    pub fn new(socket: SocketAddr, url: Option<PublicUrl>) -> Self {
        Self {
            socket,
            url,
            interfaces: Mutex::new(interfaces()),
            picked: Mutex::default(),
        }
    }

    /// A laptop may change networks while it hosts.
    pub(crate) fn look_again(&self) {
        let all = interfaces();
        *self.interfaces.lock() = all;
    }

    /// Each address that guests might use, with the one to show first. Behind a proxy there is none.
    pub(crate) fn choices(&self) -> Vec<IpAddr> {
        let mut all = match self.socket.ip() {
            _ if self.url.is_some() => Vec::new(),
            any if any.is_unspecified() => self
                .interfaces
                .lock()
                .iter()
                .map(|it| it.address.into())
                .collect(),
            one => vec![one],
        };
        let picked = *self.picked.lock();
        all.sort_by_key(|&it| Some(it) != picked);
        all
    }

    /// `stamp`, made to change with the address that a page may show.
    pub(crate) fn stamped(&self, stamp: Stamp) -> Stamp {
        let detail = stamp.detail ^ mm_link::stable_hash(&format!("{:?}", self.choices()));
        Stamp { detail, ..stamp }
    }

    pub(crate) fn pick(&self, address: IpAddr) {
        *self.picked.lock() = Some(address);
    }

    fn base_at(&self, address: Option<IpAddr>) -> String {
        let address = SocketAddr::new(
            address.unwrap_or(Ipv4Addr::LOCALHOST.into()),
            self.socket.port(),
        );
        (self.url.as_ref()).map_or(format!("http://{address}/"), |url| {
            format!("{}{}", url.origin, url.path)
        })
    }

    /// The address of the first page, for guests. It ends in a slash.
    pub fn base(&self) -> String {
        self.base_at(self.choices().first().copied())
    }

    /// The same for a browser on this computer, which then works on any network.
    pub(crate) fn local_base(&self) -> String {
        self.base_at(Some(self.socket.ip()).filter(|it| !it.is_unspecified()))
    }

    /// Whether the address that guests are shown leads nowhere from another device.
    pub fn is_only_for_this_computer(&self) -> bool {
        self.url.is_none() && self.choices().first().is_none_or(IpAddr::is_loopback)
    }

    /// Whether `peer` is on this computer, on a private network, or on the same one as this computer.
    pub(crate) fn is_local(&self, peer: IpAddr) -> bool {
        match peer.to_canonical() {
            IpAddr::V4(peer) => {
                // A mask that the system does not know is given as 0.0.0.0.
                let is_near = |it: &Interface| {
                    !it.mask.is_unspecified() && peer & it.mask == it.address & it.mask
                };
                peer.is_loopback()
                    || peer.is_private()
                    || peer.is_link_local()
                    || self.interfaces.lock().iter().any(is_near)
            }
            IpAddr::V6(peer) => {
                peer.is_loopback() || peer.is_unique_local() || peer.is_unicast_link_local()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn laptop() -> Addresses {
        let all = [
            ("docker0", "172.17.0.1"),
            ("tun0", "10.8.0.2"),
            ("eth0", "198.51.100.7"),
            ("wlan0", "10.1.2.3"),
        ];
        let mut all = all.map(|(name, it)| Interface {
            name: name.into(),
            address: it.parse().unwrap(),
            mask: [255, 255, 255, 0].into(),
        });
        all.sort_by_key(Interface::rank);
        let addresses = Addresses::new(([0, 0, 0, 0], 4646).into(), None);
        *addresses.interfaces.lock() = all.into();
        addresses
    }

    #[test]
    fn the_wifi_is_shown_until_another_address_is_picked() {
        let addresses = laptop();
        assert_eq!(addresses.base(), "http://10.1.2.3:4646/");
        addresses.pick([198, 51, 100, 7].into());
        assert_eq!(addresses.base(), "http://198.51.100.7:4646/");
        addresses.pick([203, 0, 113, 1].into());
        assert_eq!(addresses.base(), "http://10.1.2.3:4646/");
    }

    #[test]
    fn a_pages_stamp_changes_with_the_network() {
        let addresses = laptop();
        let before = addresses.stamped(Stamp::default());
        addresses.interfaces.lock().remove(0);
        assert_ne!(addresses.stamped(Stamp::default()), before);
    }

    #[test]
    fn an_unknown_mask_makes_nobody_local() {
        let addresses = laptop();
        addresses.interfaces.lock()[0].mask = Ipv4Addr::UNSPECIFIED;
        assert!(!addresses.is_local([203, 0, 113, 9].into()));
    }

    #[test]
    fn a_public_peer_is_local_only_on_the_same_network() {
        let peers = [
            "192.168.9.9",
            "198.51.100.99",
            "::ffff:127.0.0.1",
            "198.51.101.1",
            "2001:db8::1",
        ];
        assert_eq!(
            peers.map(|it| laptop().is_local(it.parse().unwrap())),
            [true, true, true, false, false]
        );
    }
}
