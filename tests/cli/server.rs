//! `kaleidos host` on loopback, and phones that speak to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

const PATIENCE: Duration = Duration::from_secs(30);

/// It is killed when it is dropped.
pub struct Server {
    pub process: Child,
    pub join: String,
    pub screen: Phone,
}

#[derive(Clone)]
pub struct Phone {
    pub url: String,
    pub cookie: String,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Server {
    /// `host` is the command, with any flags but these.
    pub fn start(mut host: Command) -> Self {
        host.args(["--bind", "127.0.0.1", "--port", "0"]).stdin(Stdio::null()).stdout(Stdio::piped());
        let mut process = host.spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let urls: Value = serde_json::from_str(&line).expect("no addresses were printed");
        let [join, screen] = ["join", "screen"].map(|name| urls[name].as_str().unwrap().to_owned());
        Self { process, join, screen: Phone::at(&screen) }
    }

    pub fn seat(&self, name: &str) -> Phone {
        Phone::at(&self.join).joined(name)
    }

    /// Goes on to `phase`.
    #[track_caller]
    pub fn next(&self, phase: &str) -> Value {
        assert_eq!(self.screen.act("next", json!({})).status, 200);
        self.screen.wait(phase)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Phone {
    pub fn at(url: &str) -> Self {
        assert!(url.starts_with("http://127.0.0.1:"), "{url}");
        Self { url: url.to_owned(), cookie: String::new() }
    }

    pub fn joined(mut self, name: &str) -> Self {
        let reply = self.send("POST", "api/join", "", &json!({ "name": name }).to_string());
        let (_, cookie) = reply.head.split_once("set-cookie: ").expect(&reply.body);
        cookie.split(';').next().unwrap().clone_into(&mut self.cookie);
        self
    }

    /// Sends a request's head. In HTTP/1.0, a reply's body comes as it is.
    pub fn open(&self, method: &str, route: &str, headers: &str) -> TcpStream {
        let (host, path) = self.url["http://".len()..].split_once('/').unwrap();
        let mut stream = TcpStream::connect(host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let cookie = &self.cookie;
        let head =
            format!("{method} /{path}{route} HTTP/1.0\r\n{headers}Host: {host}\r\nCookie: {cookie}\r\n\r\n");
        stream.write_all(head.as_bytes()).unwrap();
        stream
    }

    pub fn send(&self, method: &str, route: &str, headers: &str, body: &str) -> Reply {
        let mut stream = self.open(method, route, &format!("{headers}Content-Length: {}\r\n", body.len()));
        stream.write_all(body.as_bytes()).unwrap();
        Reply::read(stream)
    }

    pub fn get(&self, route: &str) -> Reply {
        self.send("GET", route, "", "")
    }

    pub fn state(&self) -> Value {
        serde_json::from_str(&self.get("api/state").body).unwrap()
    }

    pub fn act(&self, action: &str, mut details: Value) -> Reply {
        details["step"] = self.state()["step"].take();
        details["action"] = action.into();
        self.send("POST", "api/act", "", &details.to_string())
    }

    pub fn save(&self, round: u32, revision: usize, words: &[&str]) -> Reply {
        let list = json!({ "round": round, "revision": revision, "words": words });
        self.send("PUT", "api/sheet", "", &list.to_string())
    }

    #[track_caller]
    pub fn wait(&self, phase: &str) -> Value {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let state = self.state();
            if state["phase"] == phase {
                return state;
            }
            assert!(Instant::now() < deadline, "no {phase} in {state}");
            std::thread::sleep(Duration::from_millis(30));
        }
    }
}

impl Reply {
    pub fn read(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Self {
            status: head.split(' ').nth(1).unwrap().parse().unwrap(),
            head: head.to_owned(),
            body: body.to_owned(),
        }
    }
}
