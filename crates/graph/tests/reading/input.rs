//! Encodings, gzip, other formats and limits.

use std::io::{self, Read, Write};
use std::time::Duration;

use breadth_graph::{Cancel, GraphFile, Limits, LoadError, Stop};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::case::{edges_of, plain, read, refusal};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// The same bytes for ever.
struct Endless(Vec<u8>, usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = (&self.0[self.1..]).read(buffer)?;
        self.1 = (self.1 + len) % self.0.len();
        Ok(len)
    }
}

fn error_of(input: impl Read + Send) -> String {
    match GraphFile::read(input, &plain()) {
        Err(LoadError::Invalid(error)) => error.to_string(),
        other => panic!("not refused: {:?}", other.err()),
    }
}

#[test]
fn names_survive_every_encoding() {
    let text = "Zürich,São Paulo\rO’Hare,Zürich\r\r\n";
    let utf16 =
        |bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(bytes).collect();
    let inputs: [Vec<u8>; 6] = [
        text.into(),
        format!("\u{feff}{text}").into(),
        utf16(u16::to_le_bytes, &format!("\u{feff}{text}")),
        utf16(u16::to_be_bytes, text),
        gzip(&utf16(u16::to_le_bytes, text)),
        b"Z\xfcrich,S\xe3o Paulo\nO\x92Hare,Z\xfcrich".into(),
    ];
    for input in inputs {
        assert_eq!(
            edges_of(read(input, &plain()).graph()),
            "O’Hare~Zürich São Paulo~Zürich"
        );
    }
    let gbk = read(b"\xb1\xb1\xbe\xa9\xa3\xac\xc9\xcf\xba\xa3\n", &plain());
    assert_eq!(edges_of(gbk.graph()), "上海~北京");
    assert!(gbk.notes()[0].contains("GBK"));
}

#[test]
fn the_encoding_may_show_late_but_cannot_change() {
    let ascii = b"ab cd\n".repeat(200_000);
    let late = read([&ascii[..], b"Z\xfcrich ab\n"].concat(), &plain());
    assert!(late.graph().node("Zürich").is_ok());
    let mixed = ["Zürich ab\n".as_bytes(), &ascii, b"Z\xfcrich ab\n"].concat();
    assert_eq!(refusal(mixed, &plain()).position(), Some((200_002, 1)));
}

#[test]
fn gzip_is_undone_member_by_member() {
    let members = [gzip(b"a b\nb"), gzip(b" c\n")].concat();
    assert_eq!(edges_of(read(&members, &plain()).graph()), "a~b b~c");
    for len in [3, 12, members.len() - 1] {
        assert!(
            refusal(&members[..len], &plain())
                .message()
                .contains("cut off")
        );
    }
    let edge_and_comments = format!("a b\n#{}\n", "x".repeat(1 << 20));
    let bomb = Endless(gzip(edge_and_comments.as_bytes()), 0);
    assert!(error_of(bomb).contains("unpacks past the limit"));
}

#[test]
fn other_formats_are_named() {
    let mut tar = vec![b'a'; 257];
    tar.extend(b"ustar\x0000");
    for (input, name) in [
        (&b"PK\x03\x04\x14\0"[..], "zip"),
        (b"BZh91AY&SY..", "bzip2"),
        (b"\xfd7zXZ\0\0", "xz"),
        (b"\x28\xb5\x2f\xfd\x04", "zstd"),
        (&gzip(&tar), "tar"),
        (b"<?xml version='1.0'?>\n<graphml xmlns='x'>\n", "GraphML"),
        (b"<?xml version='1.0'?>\n<gexf>\n", "GEXF"),
        (b"Creator \"me\"\ngraph\n[\n node\n", "GML"),
        (b"graph [\n  node [\n", "GML"),
        (b"*Vertices 2\n*Edges\n1 2\n", "Pajek"),
        (b"\x01\x02\x03\x04", "binary"),
    ] {
        assert!(refusal(input, &plain()).message().contains(name), "{name}");
    }
}

#[test]
fn endless_input_without_edges_is_refused() {
    let comments = || Endless(format!("# {}\n", "x".repeat(999)).into(), 0);
    assert!(error_of(io::repeat(b'1')).contains("64 MiB"));
    assert!(error_of(comments()).contains("16 MiB"));
    assert!(error_of(b"a b\n".chain(comments())).contains("64 MiB"));
}

#[test]
fn the_callers_limits_stop_endless_edges() {
    let cancel = Cancel::new();
    cancel.cancel();
    for (limits, expected) in [
        (Limits::new().memory(20 << 20), Stop::Memory),
        (Limits::new().time(Duration::from_millis(50)), Stop::Time),
        (Limits::new().cancel(cancel), Stop::Cancelled),
    ] {
        let edges = Endless(b"1 2\n".repeat(1000), 0);
        let result = GraphFile::read(edges, &plain().limits(limits));
        assert!(matches!(result, Err(LoadError::Stopped(stop)) if stop == expected));
    }
}

#[test]
fn a_failure_of_the_system_is_no_bad_input() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::ConnectionReset.into())
        }
    }
    let text: String = (0..9999).map(|node| format!("{node} 1\n")).collect();
    for start in [text.as_bytes(), &gzip(text.as_bytes())[..999]] {
        let result = GraphFile::read(start.chain(Broken), &plain());
        assert!(matches!(result, Err(LoadError::Io(_))));
    }
}
