//! Builds again when a file is added to one of the embedded folders.

fn main() {
    for folder in ["lessons", "locales", "variants"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
