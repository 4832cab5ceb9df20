//! Playouts and tree search for any variant of Go.
