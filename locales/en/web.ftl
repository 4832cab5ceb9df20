### In a browser. The page shows some of these without the app, so each is one line with no variables.

# Shown while the app is being fetched.
web-starting = Setting up the board…
web-no-script = Ponnuki needs JavaScript. Please switch it on for this site.
web-no-webassembly = This browser is too old for Ponnuki, or has WebAssembly switched off. A recent Chrome, Edge, Firefox or Safari has what it needs.
web-no-graphics = This browser cannot draw the board, as it offers neither WebGPU nor WebGL 2. Switch on hardware acceleration in its settings, or try another browser.
web-download-failed = A part of Ponnuki could not be fetched. Check the connection, and try again.
web-crashed = Something went wrong. Every move was saved as it was played.
# A button.
web-reload = Start again
web-other-tab = Ponnuki is now open in another tab, with all your games and progress.
# A button that brings the app back to this tab.
web-use-here = Use it here
web-storage-refused = This browser lets Ponnuki store nothing, so your games and progress will be gone when you leave. You can export them in Settings.
web-storage-full = The browser’s storage is full, so your latest moves are not saved yet. Free some space, or export everything in Settings.
# A button that closes a message.
web-dismiss = OK
web-fetching-gnugo = Fetching GNU Go…
web-fetching-network = Fetching what the computer knows about Go…
# In Settings.
web-data-kept = Your games and progress are in this browser alone, and it has promised to keep them. Nothing is sent anywhere.
# In Settings.
web-data-at-risk = Your games and progress are in this browser alone, and nothing is sent anywhere. The browser has not promised to keep them when space runs short, so export them now and then, or install Ponnuki as an app.
# A button that downloads the log.
web-save-log = Save the log for a bug report
# A button that downloads them.
web-save-replaced = Save the files that imports replaced
web-gnugo-licence = GNU Go is a separate program, under the GNU General Public License, version 3 or later.
# A link that downloads it.
web-gnugo-source = GNU Go’s source code
