//! Where to listen, and which address to show. Interfaces are only listed: nothing is contacted.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};

use super::memory::Memory;
use crate::problem::{HostFault, Result};

const USUAL_PORT: u16 = 8642;
/// Parts of the names of adapters that lead to no phone.
const VIRTUAL: [&str; 16] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtual",
    "wsl",
    "vpn",
    "tun",
    "tap",
    "wg",
    "tailscale",
    "zt",
];

/// Windows calls its adapter "Ethernet 2", like a real one.
const VIRTUALBOX: Ipv4Addr = Ipv4Addr::new(192, 168, 56, 1);

pub struct Addresses {
    /// What phones may call this computer, the likeliest first.
    hosts: Vec<String>,
    chosen: usize,
    bind: Option<IpAddr>,
    name: Option<String>,
    port: u16,
    join: String,
    screen: String,
}

/// The screen needs loopback, whatever the phones use.
fn loopback_for(bind: IpAddr) -> IpAddr {
    match bind {
        _ if bind.is_loopback() => bind,
        IpAddr::V6(address) if address.is_unspecified() => Ipv6Addr::LOCALHOST.into(),
        _ => Ipv4Addr::LOCALHOST.into(),
    }
}

fn listen_on(bind: IpAddr, port: u16) -> Result<Vec<TcpListener>> {
    let listen =
        |address| TcpListener::bind(address).map_err(|error| HostFault::CannotListen { address, error });
    let mut listeners = vec![listen(SocketAddr::new(bind, port))?];
    if !bind.is_loopback() && !bind.is_unspecified() {
        let port = listeners[0].local_addr().map_err(HostFault::CannotStart)?.port();
        listeners.push(listen(SocketAddr::new(loopback_for(bind), port))?);
    }
    Ok(listeners)
}

/// At least one listener, all on one port. Unless a port is asked for, the `last` run's comes first.
pub fn listen(bind: Option<IpAddr>, asked: Option<u16>, last: u16) -> Result<Vec<TcpListener>> {
    let bind = bind.unwrap_or(Ipv4Addr::UNSPECIFIED.into());
    let preferred = match (asked, last) {
        (Some(port @ 1..), _) => return listen_on(bind, port),
        (None, 0) => USUAL_PORT,
        _ => last,
    };
    listen_on(bind, preferred).or_else(|_| listen_on(bind, 0))
}

/// Home networks first, and virtual adapters last.
fn ranked(mut interfaces: Vec<(String, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    interfaces.retain(|(_, address)| !address.is_loopback() && !address.is_link_local());
    interfaces.sort_by_key(|(name, address)| {
        let is_virtual =
            VIRTUAL.iter().any(|part| name.to_lowercase().contains(part)) || *address == VIRTUALBOX;
        let range =
            [192, 10, 172].iter().position(|&first| address.is_private() && address.octets()[0] == first);
        (is_virtual, range.unwrap_or(usize::MAX))
    });
    interfaces.into_iter().map(|(_, address)| address).collect()
}

fn own_addresses() -> Vec<Ipv4Addr> {
    let mut interfaces = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IpAddr::V4(address) = interface.ip()
            && interface.is_oper_up()
        {
            interfaces.push((interface.name, address));
        }
    }
    ranked(interfaces)
}

/// An address as it stands in a URL.
pub fn as_host(address: IpAddr) -> String {
    match address.to_canonical() {
        IpAddr::V4(address) => address.to_string(),
        IpAddr::V6(address) => format!("[{address}]"),
    }
}

impl Addresses {
    pub(super) fn new(bind: Option<IpAddr>, name: Option<String>, memory: &Memory) -> Self {
        let join = memory.join.clone();
        let screen = memory.screen.clone();
        let mut addresses =
            Self { hosts: Vec::new(), chosen: 0, bind, name, port: memory.port, join, screen };
        addresses.list();
        if addresses.name.is_none() {
            addresses.chosen = addresses.hosts.iter().position(|host| *host == memory.host).unwrap_or(0);
        }
        addresses
    }

    fn list(&mut self) {
        self.hosts = self.name.iter().cloned().collect();
        match self.bind.filter(|bind| !bind.is_unspecified()) {
            Some(bind) => self.hosts.push(as_host(bind)),
            None => self.hosts.extend(own_addresses().iter().map(Ipv4Addr::to_string)),
        }
        if self.hosts.is_empty() {
            self.hosts.push(Ipv4Addr::LOCALHOST.to_string());
        }
    }

    /// Shows the next address. They are listed anew, in case a network has come or gone.
    pub(super) fn step(&mut self) {
        let shown = self.host().to_owned();
        self.list();
        self.chosen =
            self.hosts.iter().position(|host| *host == shown).map_or(0, |at| (at + 1) % self.hosts.len());
    }

    pub(super) fn host(&self) -> &str {
        &self.hosts[self.chosen]
    }

    /// Whether a phone could reach the address that is shown.
    pub fn is_on_network(&self) -> bool {
        !self.host().trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
    }

    /// The players' address, as little of it as need be typed.
    pub fn short(&self) -> String {
        format!("{}:{}/{}", self.host(), self.port, self.join)
    }

    pub fn join(&self) -> String {
        format!("http://{}/", self.short())
    }

    pub fn screen(&self) -> String {
        let loopback = loopback_for(self.bind.unwrap_or(Ipv4Addr::UNSPECIFIED.into()));
        format!("http://{}:{}/{}/", as_host(loopback), self.port, self.screen)
    }
}

#[cfg(test)]
mod tests {
    use super::ranked;

    #[test]
    fn the_home_network_comes_before_any_virtual_adapter() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("utun3", "10.8.0.2"),
            ("bridge100", "192.168.64.1"),
            ("vEthernet (WSL)", "192.168.80.1"),
            ("Ethernet 2", "192.168.56.1"),
            ("eth1", "169.254.3.3"),
            ("eth0", "10.0.0.7"),
            ("wlan0", "192.168.1.20"),
        ];
        let ranked =
            ranked(interfaces.map(|(name, address)| (name.to_owned(), address.parse().unwrap())).into());
        let ranked: Vec<_> = ranked.iter().map(ToString::to_string).collect();
        assert_eq!(
            ranked,
            [
                "192.168.1.20",
                "10.0.0.7",
                "192.168.64.1",
                "192.168.80.1",
                "192.168.56.1",
                "10.8.0.2",
                "172.17.0.1"
            ]
        );
    }
}
