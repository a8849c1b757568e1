//! A headless Chromium, driven through its debugging pipe.

use crate::support::Folder;
use crate::terminal::eventually;
use serde_json::{json, Value};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

const FLAGS: &str = "--headless --remote-debugging-pipe --disable-gpu --disable-quic \
    --no-first-run --disable-background-networking --disable-component-update --disable-sync";

pub struct Browser {
    process: Child,
    replies: BufReader<ChildStdout>,
    calls: u64,
    /// The one tab, once there is one.
    session: Option<Value>,
}

impl Browser {
    /// Starts with an empty tab. What it downloads goes into `folder`.
    pub fn start(folder: &Folder) -> Self {
        let mut command = Command::new("sh");
        // The pipe is descriptors 3 and 4.
        command.args(["-c", r#"exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null"#, "sh"]);
        command.args(FLAGS.split_whitespace());
        command.arg(format!("--user-data-dir={}", folder.temporary().display()));
        if rustix::process::geteuid().is_root() {
            command.arg("--no-sandbox");
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn().unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let mut browser = Browser { process, replies, calls: 0, session: None };

        let permissions = ["clipboardReadWrite", "clipboardSanitizedWrite"];
        browser.call("Browser.grantPermissions", json!({ "permissions": permissions }));
        let downloads = json!({ "behavior": "allow", "downloadPath": folder.path("downloads") });
        browser.call("Browser.setDownloadBehavior", downloads);
        let tab = browser.call("Target.createTarget", json!({ "url": "about:blank" }));
        let attach = json!({ "targetId": tab["targetId"], "flatten": true });
        browser.session = Some(browser.call("Target.attachToTarget", attach)["sessionId"].take());
        browser.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
        browser
    }

    /// Calls a method of the DevTools protocol, and gives its result.
    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut message = json!({ "id": self.calls, "method": method, "params": params });
        if let Some(session) = &self.session {
            message["sessionId"] = session.clone();
        }
        write!(self.process.stdin.as_ref().unwrap(), "{message}\0").unwrap();
        loop {
            let mut bytes = Vec::new();
            self.replies.read_until(0, &mut bytes).unwrap();
            assert_eq!(bytes.pop(), Some(0), "Chromium has gone");
            let mut reply: Value = serde_json::from_slice(&bytes).unwrap();
            if reply["id"] == self.calls {
                assert!(reply["error"].is_null(), "{method}: {reply}");
                return reply["result"].take();
            }
        }
    }

    /// Loads a file of `folder` afresh. Its name may end in a `#fragment`.
    pub fn open(&mut self, folder: &Folder, name: &str) {
        for url in ["about:blank".into(), format!("file://{}", folder.path(name).display())] {
            self.call("Page.navigate", json!({ "url": url }));
            self.wait_for(
                "location.protocol + document.readyState",
                format!("{}complete", &url[..=url.find(':').unwrap()]),
            );
        }
    }

    /// The value of a JavaScript expression, or of the promise that it gives.
    pub fn value(&mut self, expression: &str) -> Value {
        let params = json!({
            "expression": expression, "returnByValue": true, "awaitPromise": true, "userGesture": true,
        });
        self.call("Runtime.evaluate", params)["result"]["value"].take()
    }

    #[track_caller]
    pub fn wait_for(&mut self, expression: &str, expected: impl Into<Value>) {
        let expected = expected.into();
        let came_true = eventually(|| self.value(expression) == expected);
        assert!(came_true, "{expression} is {}", self.value(expression));
    }

    /// Presses a key, by the name that a page sees.
    pub fn press(&mut self, key: &str) {
        const CONTROL: u8 = 2;
        let (modifiers, key) = key.strip_prefix("Ctrl-").map_or((0, key), |key| (CONTROL, key));
        for half in ["keyDown", "keyUp"] {
            self.call(
                "Input.dispatchKeyEvent",
                json!({ "type": half, "key": key, "modifiers": modifiers }),
            );
        }
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 500 });
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // It leaves when its pipe closes.
        let _ = self.process.wait();
    }
}
