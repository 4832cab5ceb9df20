### Model-translated; not yet reviewed by a person.

web-starting = 바둑판을 준비하는 중…
web-no-script = Ponnuki에는 JavaScript가 필요합니다. 이 사이트에서 켜 주세요.
web-no-webassembly = 이 브라우저는 너무 오래되었거나 WebAssembly가 꺼져 있습니다. 최신 Chrome, Edge, Firefox, Safari를 사용해 주세요.
web-no-graphics = 이 브라우저는 WebGPU와 WebGL 2를 모두 지원하지 않아 바둑판을 그릴 수 없습니다. 설정에서 하드웨어 가속을 켜거나 다른 브라우저를 사용해 보세요.
web-download-failed = Ponnuki의 일부를 받지 못했습니다. 연결을 확인하고 다시 시도해 주세요.
web-crashed = 문제가 생겼습니다. 둔 수는 모두 저장되어 있습니다.
web-reload = 다시 시작
web-other-tab = Ponnuki가 다른 탭에서 열렸습니다. 대국과 학습 기록도 그 탭에 있습니다.
web-use-here = 이 탭에서 사용
web-storage-refused = 이 브라우저가 저장을 허용하지 않아 페이지를 닫으면 대국과 학습 기록이 사라집니다. 설정에서 내보낼 수 있습니다.
web-storage-full = 브라우저 저장 공간이 가득 차서 최근의 수가 아직 저장되지 않았습니다. 공간을 비우거나 설정에서 모두 내보내세요.
web-dismiss = 확인
web-fetching-gnugo = GNU Go를 받는 중…
web-fetching-network = 컴퓨터의 바둑 지식을 받는 중…
web-data-kept = 대국과 학습 기록은 이 브라우저에만 있으며 자동으로 지워지지 않습니다. 어디로도 전송되지 않습니다.
web-data-at-risk = 대국과 학습 기록은 이 브라우저에만 있고 어디로도 전송되지 않습니다. 공간이 부족하면 지워질 수 있으니 가끔 내보내거나 Ponnuki를 앱으로 설치하세요.
web-save-log = 버그 신고용 로그 저장
web-save-replaced = 가져오기로 바뀐 파일 저장
web-gnugo-licence = GNU Go는 별도의 프로그램이며 GNU General Public License 버전 3 이상을 따릅니다.
web-gnugo-source = GNU Go 소스 코드
