//! One line of an `authorized_keys` file, as sshd(8) defines it.

use russh::keys::{Algorithm, PublicKey};

use super::key::id_of;
use crate::input::{normalize, quoted};
use crate::store::host_folder::KeyId;

/// The options that say what a session may do, and not who may have one. A visitor gets no shell
/// and no forwarding in any case, so ignoring these lets in nobody who was not meant.
const HARMLESS_FLAGS: [&str; 12] = [
    "agent-forwarding",
    "no-agent-forwarding",
    "no-port-forwarding",
    "no-pty",
    "no-touch-required",
    "no-user-rc",
    "no-x11-forwarding",
    "port-forwarding",
    "pty",
    "restrict",
    "user-rc",
    "x11-forwarding",
];
const HARMLESS_WITH_A_VALUE: [&str; 5] =
    ["command", "environment", "permitlisten", "permitopen", "tunnel"];

#[derive(Debug, PartialEq, Eq)]
pub enum KeyLine {
    /// Or a comment.
    Blank,
    Admits(KeyId),
    Revokes(KeyId),
}

impl KeyLine {
    /// The error names the mistake.
    pub fn read(line: &str) -> Result<Self, String> {
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let plain = normalize(line);
        let words: Vec<_> = plain.split_whitespace().collect();
        match words[..] {
            [] => Ok(Self::Blank),
            [first, ..] if first.starts_with('#') => Ok(Self::Blank),
            // In `known_hosts`, where the marker comes from, a host's name precedes the key.
            [marker, ref rest @ ..] if marker.eq_ignore_ascii_case("@revoked") => {
                let start = rest.iter().position(|word| is_a_key_type(word)).unwrap_or(0);
                key_in(&rest[start..]).map(Self::Revokes)
            }
            [marker, ..] if marker.starts_with('@') => {
                Err(format!("the marker {} is not supported", quoted(marker)))
            }
            [first, ..] if is_a_key_type(first) => key_in(&words).map(Self::Admits),
            _ if !words.iter().any(|word| is_a_key_type(word)) => {
                Err("it is not a public key".into())
            }
            _ => {
                // Options are read as they were written, since normalizing can make a quote.
                let rest = normalize(after_options(line)?);
                key_in(&rest.split_whitespace().collect::<Vec<_>>()).map(Self::Admits)
            }
        }
    }
}

/// The one key in the text of a `.pub` file. The error names the mistake, and quotes no secret.
pub fn public_key_in(text: &str) -> Result<KeyId, String> {
    if text.contains("PRIVATE KEY") || text.contains("Private-Lines") {
        return Err("that is a private key; send the file whose name ends in .pub".into());
    } else if text.contains("BEGIN SSH2 PUBLIC KEY") {
        return Err("it is not in OpenSSH's format, which `ssh-keygen -i -f FILE` gives".into());
    }
    let mut keys = Vec::new();
    for line in text.split(['\n', '\r']) {
        match KeyLine::read(line)? {
            KeyLine::Blank => {}
            KeyLine::Admits(key) => keys.push(key),
            KeyLine::Revokes(_) => return Err("the key is marked as revoked".into()),
        }
    }
    match <[_; 1]>::try_from(keys) {
        Ok([key]) => Ok(key),
        Err(keys) => Err(format!("it takes one public key on stdin, and got {}", keys.len())),
    }
}

fn is_a_key_type(word: &str) -> bool {
    ["ssh-", "ecdsa-", "sk-"].iter().any(|start| word.starts_with(start))
}

/// `words` are a key's type, its data, and any comment.
fn key_in(words: &[&str]) -> Result<KeyId, String> {
    let [kind, data, ..] = words else { return Err("it is not a whole public key".into()) };
    if !is_a_key_type(kind) {
        return Err(format!(
            "{} is not a type of key; only commas go between options",
            quoted(kind)
        ));
    }
    if kind.contains("-cert-") {
        return Err("it is a certificate, and not a public key".into());
    }
    match PublicKey::from_openssh(&format!("{kind} {data}")) {
        Ok(key) if matches!(key.algorithm(), Algorithm::Other(_)) => {
            Err(format!("the type of key {} is not supported", quoted(kind)))
        }
        Ok(key) => Ok(id_of(&key)),
        Err(error) => Err(format!("it is not a public key ({error})")),
    }
}

/// What follows the options that `line` begins with, if they are all harmless.
fn after_options(mut line: &str) -> Result<&str, String> {
    loop {
        let ends_a_name = |c: char| c == ',' || c == '=' || c.is_whitespace();
        let (name, mut rest) = line.split_at(line.find(ends_a_name).unwrap_or(line.len()));
        let is_among = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        let mistake = |what: &str| format!("the option {} {what}", quoted(name));
        if name.is_empty() {
            return Err("an option is missing; no space may follow a comma".into());
        } else if is_among(&HARMLESS_WITH_A_VALUE) {
            let value = rest.strip_prefix("=\"");
            let value = value.ok_or_else(|| mistake("needs a value in double quotes"))?;
            rest = after_value(value).ok_or_else(|| mistake("has a quote that is never closed"))?;
        } else if !is_among(&HARMLESS_FLAGS) {
            return Err(mistake("is not supported"));
        }
        match rest.strip_prefix(',') {
            Some(more) => line = more,
            None if rest.starts_with(char::is_whitespace) => return Ok(rest),
            None => return Err(mistake("must be followed by a comma, or by a space and the key")),
        }
    }
}

/// What follows the closing quote. As in sshd, a backslash escapes a quote and nothing else.
fn after_value(value: &str) -> Option<&str> {
    let (end, _) = value.match_indices('"').find(|&(at, _)| !value[..at].ends_with('\\'))?;
    Some(&value[end + 1..])
}

#[cfg(test)]
pub mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use russh::keys::PrivateKey;
    use russh::keys::ssh_key::private::Ed25519Keypair;

    use super::*;

    /// As it is written, and its identity.
    pub fn key(number: u8) -> (String, KeyId) {
        let key = PrivateKey::from(Ed25519Keypair::from_seed(&[number; 32]));
        (key.public_key().to_openssh().unwrap(), id_of(key.public_key()))
    }

    #[test]
    fn harmless_options_are_read_as_sshd_reads_them() {
        let [(ann, id), (ben, _)] = [1, 2].map(key);
        for options in [
            "restrict",
            "Restrict,PTY,no-X11-forwarding",
            r#"command="echo hi""#,
            r#"command="""#,
            r#"command="a\"b,from=\"x\"",environment="A=b c""#,
            r#"permitopen="example.com:80",permitlisten="8080",tunnel="0""#,
            &format!(r#"command="{ben} ""#),
            &format!(r#"command="＂ {ben} ""#),
        ] {
            for comment in ["", " ann@her laptop", "\t\"from=x"] {
                let line = format!("{options} {ann}{comment}");
                assert_eq!(KeyLine::read(&line), Ok(KeyLine::Admits(id.clone())), "{line}");
            }
        }
    }

    #[test]
    fn any_other_option_or_marker_is_named() {
        let (ann, _) = key(1);
        for (options, cause) in [
            (r#"command="a\"b",from="10.*""#, r#""from" is not supported"#),
            (r#"restrict,Expiry-Time="20200101""#, r#""Expiry-Time" is not supported"#),
            (r#"form="10.*""#, r#""form" is not supported"#),
            (r#"principals="ann""#, r#""principals" is not supported"#),
            ("cert-authority", r#""cert-authority" is not supported"#),
            ("verify-required", r#""verify-required" is not supported"#),
            ("restrct", r#""restrct" is not supported"#),
            ("revoked", r#""revoked" is not supported"#),
            ("@cert-authority *", r#"marker "@cert-authority""#),
            ("@revokd", r#"marker "@revokd""#),
            ("command=ls", "needs a value in double quotes"),
            ("command", "needs a value in double quotes"),
            (r#"command="a\\""#, "never closed"),
            (r#"command="a"from="b""#, "followed by a comma"),
            (r#"pty="no""#, "followed by a comma"),
            ("restrict, pty", "no space may follow a comma"),
            (r#"restrict from="10.*""#, "only commas go between options"),
            ("restrict @revoked", "only commas go between options"),
        ] {
            let mistake = KeyLine::read(&format!("{options} {ann} ann")).unwrap_err();
            assert!(mistake.contains(cause), "{options}: {mistake}");
        }
        let certificate = ann.replace("ed25519", "ed25519-cert-v01@openssh.com");
        assert!(KeyLine::read(&certificate).unwrap_err().contains("certificate"));
    }

    #[test]
    fn a_key_is_revoked_with_or_without_a_hosts_name() {
        let (ann, id) = key(1);
        for marker in ["@revoked", "@revoked *", "@REVOKED restrict"] {
            assert_eq!(KeyLine::read(&format!("{marker} {ann}")), Ok(KeyLine::Revokes(id.clone())));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn no_value_hides_the_option_after_it(value in r#"[a-c ,="\\#@＂]{0,12}[a-c"]"#) {
            let (ann, id) = key(1);
            let command = format!("command=\"{}\"", value.replace('"', "\\\""));
            prop_assert_eq!(KeyLine::read(&format!("{command},pty {ann}")), Ok(KeyLine::Admits(id)));
            let narrowed = KeyLine::read(&format!("{command},from=\"x\" {ann}"));
            prop_assert_eq!(narrowed, Err(r#"the option "from" is not supported"#.into()));
        }
    }
}
