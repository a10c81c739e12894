//! Compiles the resources, the settings schema and the catalogues, for the binary to carry.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=po");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?);

    run(Command::new("glib-compile-resources")
        .args([
            "--sourcedir=data",
            "data/resources.gresource.xml",
            "--target",
        ])
        .arg(out.join("resources.gresource")))?;
    run(Command::new("glib-compile-schemas")
        .args(["--strict", "data", "--targetdir"])
        .arg(&out))?;

    let mut catalogues = String::new();
    let linguas = fs::read_to_string("po/LINGUAS")?;
    for language in linguas
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let compiled = out.join(format!("{language}.mo"));
        run(Command::new("msgfmt")
            .arg(format!("po/{language}.po"))
            .arg("--output-file")
            .arg(&compiled))?;
        writeln!(catalogues, "({language:?}, include_bytes!({compiled:?})),")?;
    }
    fs::write(out.join("catalogues.rs"), format!("&[{catalogues}]"))?;
    Ok(())
}

fn run(command: &mut Command) -> Result<(), String> {
    let tool = command.get_program().display().to_string();
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("{tool} failed: {status}")),
        Err(error) => Err(format!(
            "cannot run {tool}: {error}. build-aux/install-deps installs what the build needs."
        )),
    }
}
