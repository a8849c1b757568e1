//! A headless Chromium or Firefox, driven by WebDriver, and a web server for it on loopback.
//!
//! A browser is slow to start, so all the tests take turns with one of each.

use crate::support::has;
use crate::terminal::eventually;
use serde_json::{json, Value};
use std::cell::Cell;
use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;

/// Browsers trust loopback as they do HTTPS.
pub const TRUSTED_HOST: &str = "127.0.0.1";

/// A name that the browsers resolve to loopback, but treat as any other host of plain HTTP.
pub const PLAIN_HOST: &str = "plain.test";

const CHROMIUM_FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run \
    --disable-background-networking --disable-component-update --disable-sync --no-proxy-server \
    --disable-features=BackForwardCache,SpareRendererForSitePerProcess,RenderDocument";

/// Runs a driver until standard input closes, which it does however the tests end. Then it ends its
/// own process group, which holds the driver and its browser, and removes their temporary folder.
const KEEPER: &str = r#""$@" & exec >&-; trap '' TERM; read _; kill 0; sleep 2; rm -rf "$TMPDIR""#;

/// Keys, as WebDriver spells them.
pub mod key {
    pub const SHIFT: &str = "\u{e008}";
    pub const CONTROL: &str = "\u{e009}";
    pub const UP: &str = "\u{e013}";
    pub const RIGHT: &str = "\u{e014}";
    pub const DOWN: &str = "\u{e015}";
}

pub struct Browser {
    /// The shell that runs [`KEEPER`]. A browser lives in a static, and so is never dropped.
    _keeper: Child,
    driver_port: u16,
    /// What the path of every call starts with.
    session: String,
    site_port: u16,
    visits: Cell<usize>,
    /// The folder in which it saves files.
    pub downloads: PathBuf,
}

/// Files by their names.
pub type Site = HashMap<&'static str, String>;

impl Browser {
    /// Chromium, if it is installed.
    pub fn chromium(site: fn() -> &'static Site) -> Option<Self> {
        (has("chromium") && has("chromedriver")).then_some(())?;
        let folder = tempfile::tempdir().unwrap().keep();
        let mut flags = Vec::from_iter(CHROMIUM_FLAGS.split_whitespace().map(String::from));
        flags.push(format!(
            "--host-resolver-rules=MAP {PLAIN_HOST} {TRUSTED_HOST}, MAP * ~NOTFOUND, \
             EXCLUDE {TRUSTED_HOST}"
        ));
        if rustix::process::geteuid().is_root() {
            flags.push("--no-sandbox".into());
        }
        let options = json!({ "goog:chromeOptions": {
            "binary": which::which("chromium").unwrap(),
            "args": flags,
            "prefs": { "download.default_directory": folder.join("downloads") },
        }});
        Some(Browser::start(&["chromedriver"], options, &folder, site()))
    }

    /// Firefox, if it is installed.
    pub fn firefox(site: fn() -> &'static Site) -> Option<Self> {
        (has("firefox") && has("geckodriver")).then_some(())?;
        let folder = tempfile::tempdir().unwrap().keep();
        let options = json!({ "moz:firefoxOptions": {
            "args": ["-headless"],
            "prefs": {
                "network.dns.disabled": true,
                "network.dns.localDomains": PLAIN_HOST,
                "network.proxy.type": 0,
                // One process for all pages saves time.
                "fission.autostart": false,
                "dom.ipc.processCount": 1,
                "dom.ipc.processPrelaunch.enabled": false,
                "browser.download.folderList": 2,
                "browser.download.dir": folder.join("downloads"),
                "browser.download.alwaysOpenPanel": false,
            },
        }});
        Some(Browser::start(&["geckodriver", "--websocket-port=0"], options, &folder, site()))
    }

    fn start(driver: &[&str], options: Value, folder: &Path, site: &'static Site) -> Self {
        let mut command = Command::new("sh");
        command.args(["-c", KEEPER, "sh"]).args(driver).arg("--port=0");
        command.env("TMPDIR", folder).process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut keeper = command.spawn().unwrap();
        let mut log = BufReader::new(keeper.stdout.take().unwrap());
        let driver_port = log.by_ref().lines().find_map(|line| port_in(&line.unwrap())).unwrap();
        thread::spawn(move || io::copy(&mut log, &mut io::sink()));

        let mut browser = Browser {
            _keeper: keeper,
            driver_port,
            session: "/session".into(),
            site_port: serve(site),
            visits: Cell::new(0),
            downloads: folder.join("downloads"),
        };
        let started = browser.post("", json!({ "capabilities": { "alwaysMatch": options } }));
        browser.session += &format!("/{}", started["sessionId"].as_str().unwrap());
        browser.post("/window/rect", json!({ "width": 1000, "height": 800 }));
        browser
    }

    fn request(&self, method: &str, path: &str, body: &str) -> io::Result<Value> {
        let Browser { driver_port, session, .. } = self;
        let mut stream = TcpStream::connect((TRUSTED_HOST, *driver_port))?;
        let request = format!(
            "{method} {session}{path} HTTP/1.1\r\nHost: {TRUSTED_HOST}:{driver_port}\r\n\
             Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(request.as_bytes())?;
        let mut reply = BufReader::new(stream);
        read_head(&mut reply);
        let mut values = serde_json::Deserializer::from_reader(reply).into_iter::<Value>();
        Ok(values.next().ok_or(io::ErrorKind::UnexpectedEof)??["value"].take())
    }

    /// Sends a WebDriver command, and gives its result.
    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Value {
        let result = self.request("POST", path, &body.to_string()).unwrap();
        assert!(result["error"].is_null(), "{path} {body}: {}", result["message"]);
        result
    }

    /// Loads a file of the site afresh. Its name may end in a `#fragment`.
    pub fn open(&self, host: &str, name: &str) {
        // An address that differed from the last only in its fragment would load nothing.
        let visit = self.visits.replace(self.visits.get() + 1);
        let url = format!("http://{host}:{}/{visit}/{name}", self.site_port);
        self.post("/url", json!({ "url": url }));
        // Firefox's driver sometimes answers before the new page is there.
        let state = "[location.pathname.split('/')[1], document.readyState]";
        self.wait_for(state, json!([visit.to_string(), "complete"]));
    }

    /// The value of the last statement of `script`, or of the promise that it gives.
    #[track_caller]
    pub fn value(&self, script: &str) -> Value {
        self.post(
            "/execute/sync",
            json!({ "script": "return eval(arguments[0])", "args": [script] }),
        )
    }

    #[track_caller]
    pub fn wait_for(&self, script: &str, expected: impl Into<Value>) {
        let expected = expected.into();
        assert!(
            eventually(|| self.value(script) == expected),
            "{script} is {}",
            self.value(script)
        );
    }

    /// The path under which WebDriver knows the element with this `id`.
    fn element(&self, id: &str) -> String {
        let found = self.value(&format!("document.getElementById('{id}')"));
        let reference = found.as_object().unwrap().values().next().unwrap();
        format!("/element/{}", reference.as_str().unwrap())
    }

    #[track_caller]
    pub fn click(&self, id: &str) {
        self.post(&(self.element(id) + "/click"), json!({}));
    }

    /// Presses these `keys` together, and lets them go.
    pub fn press(&self, keys: &[&str]) {
        let all = |half| keys.iter().map(move |key| json!({ "type": half, "value": key }));
        let actions = Vec::from_iter(all("keyDown").chain(all("keyUp").rev()));
        let keyboard = json!({ "type": "key", "id": "keyboard", "actions": actions });
        self.post("/actions", json!({ "actions": [keyboard] }));
    }

    /// Turns the mouse wheel by so many pixels, with the pointer at `x` and `y` in the window.
    pub fn turn_wheel(&self, x: u32, y: u32, pixels: u32) {
        let turn = json!({ "type": "scroll", "x": x, "y": y, "deltaX": 0, "deltaY": pixels });
        let wheel = json!({ "type": "wheel", "id": "wheel", "actions": [turn] });
        self.post("/actions", json!({ "actions": [wheel] }));
    }

    /// The role and the name that a screen reader gives the element with this `id`.
    pub fn spoken(&self, id: &str) -> [Value; 2] {
        let element = self.element(id);
        ["role", "label"]
            .map(|part| self.request("GET", &format!("{element}/computed{part}"), "").unwrap())
    }
}

/// The port at the end of a line in which a driver says that it is ready.
fn port_in(line: &str) -> Option<u16> {
    let is_ready = line.contains("started successfully") || line.contains("Listening on");
    let number = line.trim_end_matches('.').rsplit([' ', ':']).next()?;
    number.parse().ok().filter(|_| is_ready)
}

/// The lines of an HTTP message that come before its body.
fn read_head(message: impl BufRead) -> Vec<String> {
    message.lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect()
}

/// Serves `site` until the tests end, and gives the port.
fn serve(site: &'static Site) -> u16 {
    let listener = TcpListener::bind((TRUSTED_HOST, 0)).unwrap();
    let port = listener.local_addr().unwrap().port();
    thread::spawn(move || {
        // A browser opens spare connections, and may never use them.
        for stream in listener.incoming().flatten() {
            thread::spawn(move || answer(stream, site));
        }
    });
    port
}

fn answer(mut stream: TcpStream, site: &Site) -> Option<()> {
    let head = read_head(BufReader::new(&stream));
    let file = site.get(head.first()?.split(' ').nth(1)?.rsplit('/').next()?)?;
    write!(stream, "HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n{file}").ok()
}
