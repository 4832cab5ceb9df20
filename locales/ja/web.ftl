### Model-translated; not yet reviewed by a person.

web-starting = 碁盤を用意しています…
web-no-script = Ponnuki には JavaScript が必要です。このサイトで有効にしてください。
web-no-webassembly = このブラウザーは古すぎるか、WebAssembly が無効になっています。新しい Chrome、Edge、Firefox、Safari をお使いください。
web-no-graphics = このブラウザーは WebGPU にも WebGL 2 にも対応していないため、碁盤を表示できません。設定でハードウェアアクセラレーションを有効にするか、別のブラウザーをお試しください。
web-download-failed = Ponnuki の一部を読み込めませんでした。接続を確認して、もう一度お試しください。
web-crashed = 問題が起きました。着手はすべて保存されています。
web-reload = 再起動
web-other-tab = Ponnuki は別のタブで開かれています。対局と学習の記録もそちらにあります。
web-use-here = このタブで使う
web-storage-refused = このブラウザーでは保存が許可されていないため、ページを閉じると対局と学習の記録が消えます。設定から書き出せます。
web-storage-full = ブラウザーの保存領域がいっぱいで、最近の着手がまだ保存されていません。空きを作るか、設定からすべて書き出してください。
web-dismiss = OK
web-fetching-gnugo = GNU Go を読み込んでいます…
web-fetching-network = コンピューターの囲碁の知識を読み込んでいます…
web-data-kept = 対局と学習の記録はこのブラウザーだけにあり、自動で消されることはありません。どこにも送信されません。
web-data-at-risk = 対局と学習の記録はこのブラウザーだけにあり、どこにも送信されません。空きが少なくなると消されることがあるので、ときどき書き出すか、Ponnuki をアプリとしてインストールしてください。
web-save-log = 不具合報告用のログを保存
web-save-replaced = 読み込みで置き換えたファイルを保存
web-gnugo-licence = GNU Go は別のプログラムで、GNU General Public License バージョン 3 以降で配布されています。
web-gnugo-source = GNU Go のソースコード
