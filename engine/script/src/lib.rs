//! Loads Go variants written in TOML and sandboxed Lua.
