### Korean, written by a language model. Sentences are in the polite 해요 style throughout.
###
### A particle follows the last sound before it, so after an argument it is one of these terms.
### They cannot see past a bracket, so a name such as 컴퓨터(어려움) takes only 의, 에게 or nothing.
###
### One word for each thing: the hidden code is 암호, a code that fits is 후보, and 정답 is only for a
### sheet's answers. A row's feedback is 판정, and one mark is 표시. A duel is 맞대결 and a match is
### 점수전. Whole counts take 번, and averages 회.

-eun = { PARTICLE("은/는") }
-i = { PARTICLE("이/가") }
-eul = { PARTICLE("을/를") }
-gwa = { PARTICLE("과/와") }
-ro = { PARTICLE("으로/로") }
-ieyo = { PARTICLE("이에요/예요") }
-ina = { PARTICLE("이나/나") }

## The language, lists, and words that many messages share

language-name = 한국어
language-tag = ko
unknown-language = 없는 언어예요. { $tags } 중에서 골라 주세요.
all-of = { $others }, { $last }
any-of = { $others } 또는 { $last }
part-peg = { $kind ->
    [digits] 숫자
   *[colours] 핀
}
part-colour = { $kind ->
    [digits] 숫자
   *[colours] 색
}
part-pegs = { $kind ->
    [digits] { $pegs }자리
   *[colours] 핀 { $pegs }개
}
part-attempts = 퍼즐·연습 기록 { $attempts }개
part-black = { $terms ->
    [pegs] 흑
    [baseball] 스트라이크
    [bulls-and-cows] 불
   *[other] A
}
part-white = { $terms ->
    [pegs] 백
    [baseball] 볼
    [bulls-and-cows] 카우
   *[other] B
}
labelled = { $label }: { $text }
sentence = { $text }.
question = { $text }?
did-you-mean = 혹시 { $word } 아닌가요?
typed-yes = 네, 예, 응, ㅇ, ㅇㅇ
typed-no = 아니요, 아니오, 아뇨, 아니, ㄴ, ㄴㄴ

## Games, colours and feedback

mastermind = 마스터마인드
baseball = 숫자야구
bulls-and-cows = 불스 앤 카우스
one-a-two-b = 1A2B
tictactoe = 틱택토
black-mark = { part-black }
white-mark = { part-white }
no-marks = { $terms ->
    [pegs] 표시 없음
    [baseball] 아웃
    [bulls-and-cows] 아웃
   *[other] 0A0B
}
feedback = { $terms ->
    [pegs] 흑 { $black }, 백 { $white }
    [baseball] { $black ->
        [0] { $white }볼
       *[other] { $white ->
            [0] { $black }스트라이크
           *[other] { $black }스트라이크 { $white }볼
        }
    }
    [bulls-and-cows] { $black }불 { $white }카우
   *[other] { $black }A{ $white }B
}
board-size = { $kind ->
    [digits] { $pegs }자리 ({ $symbols })
   *[colours] 핀 { $pegs }개 ({ $symbols })
}
no-repeats = 중복 없음
no-leading-zero = 첫 자리 0 없음
hard = 하드 모드
guess-limit = 기회 { $guesses }번
allows-leading-zero = 첫 자리 0
allows-repeats = 중복
allows-blanks = 빈칸
unnamed-player = 플레이어
colour-name = { $key ->
    [blue] 파랑
    [green] 초록
    [orange] 주황
    [purple] 보라
    [red] 빨강
    [yellow] 노랑
    [maroon] 밤색
    [cyan] 하늘색
    [lime] 연두
    [silver] 은색
    [teal] 청록
    [fuchsia] 자홍
    [indigo] 쪽빛
    [khaki] 카키
    [navy] 남색
    [amber] 호박
    [violet] 연보라
    [denim] 데님
    [emerald] 에메랄드
    [heather] 회보라
    [jade] 비취
    [quartz] 연분홍
    [umber] 고동
    [white] 하양
    [xanthic] 겨자
    [zaffre] 군청
    [black] 검정
    [pink] 분홍
    [brown] 갈색
    [grey] 회색
    [gray] 회색
    [gold] 금색
    [blank] 빈칸
   *[other] { $name }
}

## Rules that make no game, and moves that break them

bad-pegs = 자릿수는 1부터 { $most }까지예요. { $given }{ -eun } 안 돼요.
bad-colours = 색은 2가지부터 { $most }가지까지예요. { $given }가지는 안 돼요.
bad-guesses = 기회는 1번부터 { $most }번까지예요. { $given }번은 안 돼요.
too-few-colours = { $colours }가지로는 중복 없이 { $pegs }자리를 채울 수 없어요. 자릿수를 줄이거나, 가짓수를 늘리거나, 중복을 허용해 주세요.
bad-length = 암호는 { $found }자리가 아니라 { $expected }자리예요.
bad-index = { $index }번 색은 없어요.
bad-repeat = { $index }번 색이 두 번 있어요. 중복은 안 돼요.
bad-zero = 첫 자리에는 0을 쓸 수 없어요.
round-over = 이미 끝난 판이에요.
hard-mode-rules-out = { $row }번 줄과 맞지 않는 추측이에요. 하드 모드에서는 모든 줄과 맞는 추측만 낼 수 있어요.
bad-feedback = 흑 { $black }, 백 { $white }{ -eun } 나올 수 없는 판정이에요.
off-the-board = 판에 없는 칸이에요. 1부터 9까지, 또는 a1부터 c3까지 입력해 주세요.
not-a-square = 칸 이름이 아니에요. 1부터 9까지의 숫자나 b2 같은 좌표를 입력해 주세요.
square-taken = { $square }에는 이미 { $mark }{ -i } 있어요. 빈칸을 골라 주세요.
game-is-over = 이미 끝난 게임이에요.
no-zero-here = 이 게임에는 0이 없어요. 이 규칙은 빼 주세요.
digits-have-no-names = 숫자 게임에는 색 이름을 쓸 수 없어요. 숫자의 가짓수를 적거나, 색 게임의 규칙에서 시작해 주세요.
bad-stock = 이 게임의 { part-colour }{ -eun } 2가지부터 { $most }가지까지예요. { $count }가지는 안 돼요.
bad-colour-name = { $name }{ -eun } 색 이름으로 쓸 수 없어요. 문자로 시작하는 { $most }자 이하의 한 단어로 적어 주세요.
colour-named-twice = { $name }{ -i } 두 번 있어요. 색은 한 번씩만 적어 주세요.
letter-taken = { $name }{ -eul } 넣을 수 없어요. { $symbol }{ -eun } 이미 { $holder }의 글자예요. 다른 글자를 정해 주세요.
bad-letter = { $text }{ -eun } 색의 글자로 쓸 수 없어요. Black=K처럼 한 글자만 적어 주세요.
not-a-digit = { $text }{ -eun } 숫자가 아니에요.
name-blank = 이름은 비워 둘 수 없어요. 1자부터 { $most }자까지 적어 주세요.
name-too-long = 이름은 { $most }자까지 쓸 수 있는데 지금은 { $length }자예요. 더 짧게 적어 주세요.
name-has-control = 이름에는 제어 문자 { $character }{ -eul } 넣을 수 없어요. 빼고 적어 주세요.

## Codes, feedback and rows that cannot be read

code-far-too-long = 너무 길어요. 암호는 { part-pegs }{ -ieyo }.
not-a-colour = { $typed }{ -eun } 이 게임에 없는 { part-colour }{ -ieyo }. { $symbols } 중에서 골라 주세요.
code-empty = 아무것도 입력하지 않았어요. { $example }처럼 { part-pegs }{ -eul } 입력해 주세요.
code-too-short = { $pegs }자리라서 너무 짧아요. { $example }처럼 { $expected }자리로 입력해 주세요.
code-too-long = { $pegs }자리라서 너무 길어요. { $example }처럼 { $expected }자리로 입력해 주세요.
colour-twice = { $colour }{ -i } 두 번 있어요. 같은 { part-colour }{ -eun } 한 번만 쓸 수 있어요.
code-starts-with-zero = 첫 자리에는 { $zero }{ -eul } 쓸 수 없어요. 다른 { part-colour }{ -ro } 시작해 주세요.
feedback-too-many = { $feedback }{ -eun } 나올 수 없어요. 암호는 { $pegs }자리뿐이에요. 다시 세어 주세요.
feedback-one-misplaced = { $feedback }{ -eun } 나올 수 없어요. 나머지가 모두 제자리라면 마지막 { part-peg }도 제자리예요. 다시 세어 주세요.
feedback-vague = { $text }만으로는 자리까지 맞은 개수와 자리만 틀린 개수를 알 수 없어요. 둘 다 적어 주세요.
feedback-unknown-word = { $text }{ -eun } 판정으로 읽을 수 없어요. { $word }{ -i } 무슨 뜻인지 모르겠어요.
not-feedback = { $text }{ -eun } 판정으로 읽을 수 없어요.
feedback-help = { part-black }, { part-white } 순서로 개수를 입력해 주세요. 예: { $terms ->
    [pegs] 1,2 또는 흑1 백2
    [baseball] 1,2 또는 1s2b 또는 1스트라이크 2볼
   *[other] { $forms }
}. 둘 다 없으면 0이에요.
red-key-pegs = 빨간 표시는 흑으로 세어 주세요.
read-as-clue = "{ $clue }"{ -eun } 자리까지 맞은 것 { $black }개, 자리만 틀린 것 { $white }개로 읽었어요.
read-one-way = { $text }{ -eun } { $read }{ -ro } 읽었어요. { $other }{ -eul } 뜻했다면 { $black },{ $white }{ -ro } 적어 주세요.
not-a-row = { $text }{ -eun } 한 줄로 읽을 수 없어요. { $example }처럼 추측과 판정을 함께 적어 주세요.

## The settings file

settings-line = { $line }번째 줄
settings-key = 키 { $key }
settings-curly-quotes = 둥근 따옴표 대신 곧은 따옴표를 써 주세요.
settings-syntax = 설정은 키 = 값 꼴로 적고, 글자는 큰따옴표로 감싸 주세요.
settings-not-toml = { $line }{ -eun } 올바른 TOML이 아니에요({ $cause }). { $advice }
settings-twice = 두 번 설정했어요. 하나를 지워 주세요.
settings-needs-text = 큰따옴표로 감싼 글자여야 해요.
settings-needs-texts = 항목마다 큰따옴표로 감싼 글자여야 해요.
settings-needs-number = 따옴표 없는 작은 자연수여야 해요.
settings-needs-switch = 따옴표 없는 true 또는 false여야 해요.
settings-needs-section = 섹션이어야 해요. 예: [presets.long]
settings-no-such-key = 없는 키예요.
settings-keys = 쓸 수 있는 키는 { $keys }{ -ieyo }.
settings-unreadable = 읽을 수 없어요({ $error }). 경로와 권한을 확인해 주세요.
settings-too-large = 설정 파일의 한도인 1 MiB를 넘어요. 맞는 파일인지 확인해 주세요.
settings-encoding = UTF-8이나 UTF-16 텍스트가 아니에요. UTF-8로 저장해 주세요.
settings-needs-colours = 숫자이거나 ["Blue", "Red"] 같은 목록이어야 해요.
settings-too-many-presets = 규칙 모음은 { $most }개까지예요. 몇 개를 지워 주세요.
preset-needs-name = 규칙 모음에는 보이는 글자로 된 이름이 필요해요.
preset-name-taken = 같은 이름의 규칙 모음이 이미 있어요. 다른 이름을 골라 주세요.
no-such-preset = { $name }{ -eun } 없는 규칙 이름이에요.
use-one-of = { $choices } 중에서 골라 주세요.

## The coach: the codes that fit, and rows that clash

out-of-time = 맞는 암호를 찾기 전에 시간이 다 됐어요. 아직 있을 수도 있어요. 한 줄을 더 넣으면 찾기 쉬워져요.
row-impossible = 암호가 무엇이든 { $guess }에 { $feedback }{ -eun } 나올 수 없어요. 다시 세어 주세요.
no-such-row = 없는 줄이에요. 지금은 { $rows }줄이 있어요.
board-full = 한 판에는 { $most }줄까지만 넣을 수 있어요.
about-so-many = 약 { $scale ->
    [trillion] { $scaled }조
   *[other] { $count }
}
codes-fit = { $codes ->
    [0] 맞는 암호가 없어요.
    [1] 후보가 1개만 남았어요.
   *[other] 후보가 { $codes }개 남았어요.
}
about-so-many-fit = 후보가 { $count }개 남은 것으로 보여요.
rows-clash = 모든 줄과 맞는 암호가 없어요.
two-rows-wrong = 한 줄만 고쳐서는 맞지 않으니, 판정이 틀린 줄이 둘 이상이에요.
no-suspect-in-time = 틀린 줄을 찾기 전에 시간이 다 됐어요.
suspects = { $rows }번 줄의 판정이 틀렸을 수 있어요.
suspects-so-far = { $rows }번 줄의 판정이 틀렸을 수 있어요. 다 확인하기 전에 시간이 다 됐어요.
suspect = { $row }번 줄({ $guess }={ $given })의 판정은 { $options }일 수 있어요.
any-of-these = { $options } 중 하나
puzzle-too-large = 이 규칙의 암호는 { $codes }가지인데, 퍼즐은 { $most }가지까지만 돼요. 자릿수나 가짓수를 줄여 주세요.
puzzle-has-no-answer = 답이 없는 퍼즐이에요. 모든 줄과 맞는 암호가 없어요. 줄과 규칙을 확인해 주세요. 틀린 줄은 도우미가 찾아 줄 수 있어요.
puzzle-has-several-answers = 답이 여러 개인 퍼즐이에요. 맞는 암호가 { $codes }개 있어요. 빠진 줄이나 규칙이 없는지 확인해 주세요.

## The file of records

store-in-memory = 임시 기록
store-of-site = 기록 저장소
that-file = 그 파일
site-store-remedy = 이 사이트의 데이터를 지운 뒤 기록 사본을 가져오면 고칠 수 있어요.
store-remedy = 파일을 다른 곳으로 옮긴 뒤 다음을 실행하면 고칠 수 있어요: mastermind records import FILE
cannot-be-opened = 열 수 없음
not-a-file = 파일이 아님
overtaken = 이 게임은 다른 창에서 이어졌거나 지워져서 여기서는 멈춰요. 이어 하기를 고르면 지금 상태에서 계속할 수 있어요.
nothing-to-import = { $file }{ -eun } 기록 파일이 아니거나 읽을 수 없을 만큼 손상됐어요. records.db나 백업 파일을 골라 주세요. export로 내보낸 파일은 가져올 수 없어요.
site-store-full = { $file }{ -i } 가득 찼어요. 기기의 저장 공간을 비워 주세요.
site-store-damaged = { $file }{ -i } 손상됐어요. 이 사이트의 데이터를 지운 뒤 기록 사본을 가져와 주세요.
site-store-unusable = { $file }{ -eul } 쓸 수 없어요({ $cause }). 기기에 저장 공간이 있는지 확인해 주세요.
site-store-unwritable = { $file }에 저장할 수 없어요. 페이지를 새로 고쳐 주세요.
store-damaged = { $file } 파일은 손상됐거나 기록 파일이 아니어서 그대로 두었어요. 다른 곳으로 옮긴 뒤 mastermind records import FILE 명령으로 백업을 되살리거나 읽을 수 있는 만큼 건질 수 있어요.
store-foreign = { $file } 파일은 다른 프로그램의 데이터베이스여서 그대로 두었어요. 다른 곳으로 옮기거나 다른 파일을 골라 주세요.
store-moved = { $file } 파일이 쓰는 도중에 옮겨졌거나 지워졌어요. 다음에 저장할 때 새 파일을 만들어요.
store-half-saved = { $file } 파일은 저장하다 멈춘 상태인데, 쓸 수 없어서 되돌리지 못해요. 이 파일과 -journal 파일을 새 폴더에 복사하고, MASTERMIND_HOME을 그 폴더로 정해 mastermind records 명령을 실행해 주세요.
store-newer = { $file } 파일은 더 새 버전에서 만든 것(형식 { $format })이어서 그대로 두었어요. 업그레이드하면 쓸 수 있어요.
store-read-only = { $file } 파일이나 그 폴더가 읽기 전용이에요. 쓸 수 있게 바꾸거나 MASTERMIND_HOME을 다른 폴더로 정해 주세요.
store-full = 디스크가 가득 차서 { $file } 파일에 저장할 수 없어요. 공간을 비워 주세요.
store-locked = 다른 프로그램이 { $file } 파일을 잠갔어요. 그 프로그램을 닫고 다시 해 주세요.
store-waiting = 다른 프로그램이 { $file } 파일을 잠갔어요. { $seconds }초까지 기다릴게요.
store-unusable = { $file } 파일을 쓸 수 없어요({ $cause }). 디스크와 폴더를 확인하거나 MASTERMIND_HOME을 다른 폴더로 정해 주세요.
copy-failed = { $file } 파일을 만들 수 없어요({ $cause }). 공간을 비우거나 다른 경로를 골라 주세요.
disk-full = 디스크가 가득 참
copy-exists = { $file } 파일이 이미 있어서 그대로 두었어요. 다른 이름을 골라 주세요.
copy-has-no-folder = 폴더가 없어서 { $file } 파일을 만들 수 없어요. 다른 경로를 골라 주세요.
copy-unwritable = { $file } 파일을 만들 수 없어요({ $cause }). 다른 경로를 골라 주세요.
import-missing = { $file } 파일이 없거나 비어 있어요. 기록 파일의 경로를 적어 주세요.
so-many-more = 그 밖의 { $more }개
lost-games = 게임 { $numbers }
lost-attempts = { part-attempts }
damaged-in-part = { $file }{ -i } 손상돼서 읽을 수 있는 데까지만 읽었어요.
damaged-with-losses = { $file }{ -i } 손상돼서 { $lost }{ -eun } 빠졌어요.

## Statistics and past games

rating-formula = 보정 평균은 랭크 게임에서 쓴 추측 수와 힌트 수를 더한 평균이고, 낮을수록 좋아요. 지거나 끝내지 않은 게임은 주어진 기회보다 한 번 더 쓴 것으로 치고, 판수가 적을 때를 보정하려고 가상의 5패를 넣어 계산해요.
contest-hiding = { $game }, 암호 내기: { $rules }
contest-between-people = { $game }, 사람 상대: { $rules }
opponent = { $name ->
    [human] 사람
    [random] 무작위
    [devious] 심술쟁이
    [strong] 고수
    [master] 명인
    [steady] 중수
    [casual] 입문자
    [easy] 초보
    [simple] 단순
    [knuth] 크누스
    [most-parts] 최다 분할
    [expected-size] 평균 최소
    [entropy] 엔트로피
    [lookahead] 수읽기
    [optimal] 최적
    [greedy] 보통
    [perfect] 무적
   *[other] { $name }
}
games-played = { $played }전 { $won }승{ $can_draw ->
    [yes] {" "}{ $drawn }무
   *[other] {""}
} { $lost }패{ $rate }{ $unfinished ->
    [0] {""}
   *[other] , 진행 중 { $unfinished }판
}
winning-streak = 현재 { $current }연승, 최고 { $longest }연승
daily-streak = 오늘의 암호는 { $current }일 연속, 최고 { $longest }일이에요.
average-guesses = 평균 { $average }회, 최고 기록 { $best }번
lost-per-game = 힌트 없이 끝낸 { $games }판의 손해는 한 판에 평균 { $average }회예요.
lost-lately = 최근 { $games }판은 { $recent }회, 그전에는 { $earlier }회예요.
trend = 손해의 추이:
trend-key = 최근 { $games }판, 오른쪽이 최신이고 낮을수록 좋아요
column-wins = 승리
no-games-to-show = 보여 줄 게임이 없어요.
honest-games = 실력은 암호를 모른 채 힌트 없이 끝낸 게임으로만 평가해요.
still-to-be-judged = 아직 분석하지 않은 게임이 { $games }판 있어요. 게임을 하는 동안 알아서 분석해요.
statistics = 통계
column-rank = 순위
player = 플레이어
column-rating = 보정 평균
games = 게임 수
column-won = 승리
leaderboard = 순위표
no-ranked-games = 아직 랭크 게임이 없어요. 컴퓨터가 무작위로 낸 암호를 모르는 채로 풀면 랭크 게임이 돼요.
players = 플레이어
mark-plays = { $mark }: { $square }
outcome = { $name ->
    [won] 승리
    [lost] 패배
    [drawn] 무승부
    [abandoned] 포기
    [unfinished] 진행 중
   *[other] { $name }
}
game-kind = { $name ->
    [mastermind] 마스터마인드
    [baseball] 숫자야구
    [tictactoe] 틱택토
    [gomoku] 오목
   *[other] { $name }
}
occasion = { $player } ({ $seat ->
    [x] X
    [o] O
    [black] 흑
    [white] 백
    [maker] 내는 쪽
   *[other] 맞히는 쪽
}), 상대: { $opponent }
daily-code-of = { $date } 오늘의 암호
ranked = 랭크 게임
summary-guesses = 추측 { $guesses }번 ({ $played })
summary-moves = { $moves }수 ({ $played })
summary-secret = 암호 { $secret }
summary-unsaved = 저장 안 됨
hints-taken = 힌트 { $hints }번
hidden = 비공개
play-daily-first = 오늘의 암호를 먼저 풀어 주세요
column-date = 날짜
column-game = 게임
column-result = 결과
column-moves = 횟수
secret = 암호
column-played = 진행
game-number = { $id }번 게임
guesses = 추측 횟수
import = 가져오기
imported = { $added }{ -eul } 가져왔어요.
import-continued = { $records }판은 최신 상태로 바꿨어요.
import-known = { $records }판은 이미 있었어요.
import-unranked = { $records }판은 두 기기에서 모두 한 게임이라 순위에는 한 번만 넣었어요.
no-games-yet = 아직 게임 기록이 없어요.
no-games-match = 조건에 맞는 게임이 없어요.
no-such-game = { $id }번 게임은 없어요. 번호는 기록에서 볼 수 있어요.
no-such-matching-game = 조건에 맞는 게임 중에 { $id }번은 없어요. 번호는 기록에서 볼 수 있어요.
nothing-to-review = { $player } 님은 복기할 게임이 없어요. 먼저 한 판을 끝내 주세요.
review-of-unfinished = { $id }번 게임은 아직 끝나지 않아서 복기하면 암호가 드러나요. 먼저 이어서 끝내 주세요.
spoiler = { $id }번 게임을 보면 { $player } 님이 아직 풀지 않은 오늘의 암호가 드러나요. 오늘의 암호를 먼저 풀어 주세요.
saving-is-off = 저장을 꺼 두어서 이번에 생긴 { $lost }{ -eun } 지워져요. 전에 저장한 기록은 그대로예요.
unfinished-is-saved = { $player } 님이 하던 게임을 저장했어요: { $about }
how-to-resume = 이어 하려면: mastermind resume --player={ $name }
unfinished-game = { $id }번 게임, { $title }, { $moves }수까지 진행
game-with-hidden-secret = 암호를 숨겨 둔 게임
unknown-opponent = { $id }번 게임의 상대는 이 버전에 없어요. 업그레이드하면 이어서 할 수 있어요.
saved-as = 기록에 { $id }번 게임으로 저장했어요.
not-saved = 저장하지 않았어요.
playing-unsaved = 저장하지 못한 채로 계속해요. { $error }

## The menu

not-a-choice = { $text }{ -eun } 목록에 없어요.
how-to-choose = 1부터 { $numbered }까지의 번호나 이름을 입력해 주세요.
mastermind-about = 숨겨진 색 암호 맞히기
baseball-about = 스트라이크와 볼로 세 자리 숫자 맞히기
tictactoe-about = 3×3 판부터 9×9 판까지
daily-code = 오늘의 암호
daily-code-about = 하루에 하나, 모두에게 같은 암호
resume = 이어 하기
next-games = 다음 게임 보기 ({ $count }개 남음)
learn = 배우기
learn-about = 강좌, 퍼즐, 연습
progress = 내 성적
exit = 종료
custom-game = 게임 설정
full-screen = 전체 화면
full-screen-about = 키보드와 마우스로 하는 게임판
match = 점수전
assistant = 도우미
assistant-about = 실제 게임에서 다음 추측 추천받기
puzzles = 퍼즐
puzzles-about = 답이 하나뿐인 퍼즐을 내 수준에 맞게
own-puzzle = 퍼즐 직접 넣기
practice = 연습
practice-about = 아쉬웠던 추측에 다시 도전
records = 기록
records-about = 지금까지 한 게임과 복기
statistics-about = 승률, 손해 본 추측, 익힌 기법
leaderboard-about = 가장 잘하는 플레이어
back = 뒤로
progress-about = 내 통계와 지난 게임
daily-done = 오늘은 { $outcome ->
    [won] { $guesses }번 만에 성공
    [abandoned] 포기
   *[other] 실패
}
typed-help = 도움말, 도움
typed-play = 시작
typed-puzzle = 문제
typed-stats = 전적
typed-tui = 전체화면
typed-exit = 종료, 끝, 나가기, 그만
typed-back = 뒤로, 취소
help-mastermind = 마스터마인드: 숨겨진 색의 순서를 맞혀요. 추측할 때마다 색과 자리가 모두 맞은 핀은 흑, 색은 있지만 자리가 틀린 핀은 백으로 알려 줘요.
help-baseball = 숫자야구: 서로 다른 숫자 세 개를 맞혀요. 숫자와 자리가 모두 맞으면 스트라이크, 숫자만 맞으면 볼, 하나도 없으면 아웃이에요.
help-tictactoe = 틱택토: 세 개를 먼저 한 줄로 놓으면 이겨요. 큰 판에서는 더 길게 이어요. 오목: 돌 다섯 개를 먼저 이으면 이겨요.
help-learn = 배우기에는 강좌, 퍼즐, 내 실수를 다시 푸는 연습이 있어요. 도우미는 실제 보드게임에서 낼 추측을 추천해 줘요.
help-saving = 게임마다 규칙 설명과 힌트가 있어요. 게임은 자동으로 저장되니 나갔다가 이어서 할 수 있어요.
nothing-to-resume = { $player } 님은 하던 게임이 없어요. 새 게임을 시작해 주세요.
nothing-to-practise = { $player } 님은 오늘 연습할 것이 없어요. 게임을 하면 아쉬웠던 추측이 하루에 한 번씩 여기에 나와요.

## Forms

yes = 네
no = 아니요
answer-yes-or-no = 네(y) 또는 아니요(n)로 답해 주세요.
not-a-number = { $label }: { $text }{ -eun } 정수가 아니에요.
greeting = { $player } 님, 안녕하세요. 다음에도 이 이름으로 시작하려면 --player 옵션을 쓰거나 settings.toml에 player를 적어 주세요.
choose = 선택
start = 시작
who-guesses = 맞히는 쪽
who-plays-x = { $side } (먼저 둠)
who-plays-o = { $side } (나중에 둠)
your-name = 이름
check-row = { $reason }
rules-that-fit = 맞는 규칙
level = 레벨
rows = 퍼즐 내용
rows-note = 123=1,0 또는 123 1스트라이크처럼 한 줄씩 붙여 넣기. 비워 두면 새 퍼즐
typed-none = 없음
preset = { $name ->
    [classic] 클래식
    [super] 슈퍼
    [baseball] 숫자야구
    [baseball-9] 숫자야구 1~9
    [bulls-and-cows] 불스 앤 카우스
    [lock] 자물쇠
    [original] 오리지널
    [eight-colour] 8색
    [junior] 주니어
   *[other] { $name }
}
preset-loosened = { $preset }, { $rule } 허용
rules-leave = { $rules }, 후보 { $codes }개
level-number = 레벨 { $level }
level-about = { $level ->
    [1] 한 줄씩 보면 풀려요. 어린이도 할 수 있어요
    [2] 한 줄의 판정에서 남는 것을 따져요
    [3] 두 줄을 함께 봐요
    [4] 가정해 보고 모순을 찾아요
   *[other] 긴 추론과 경우 나누기. 고수에게도 어려워요
}
own-level = 내 레벨
own-level-about = 결과에 따라 오르내려요
own-rules = 직접 정하기
own-rules-about = 자릿수, 색 등을 바꿔요
hard-mode-note = 지금까지의 판정과 모두 맞는 추측만 낼 수 있어요
blanks-note = 빈칸도 하나의 색으로 쳐요
rules = 규칙
start-from = 기본 규칙
digits = 숫자
digits-note = 몇 가지
colours = 색
colours-note = 몇 가지인지, 또는 색의 영어 이름
pegs = 자릿수
repeats = 중복 허용
hard-mode = 하드 모드
blanks = 빈칸 허용
maker-random = 컴퓨터가 무작위로 내요
maker-human = 사람이 내요
maker-devious = 컴퓨터가 요리조리 피하지만 거짓말은 안 해요
breaker-human = 사람이 맞혀요
breaker-easy = 잘 잊어버리는 컴퓨터예요
breaker-simple = 컴퓨터가 첫 번째 후보를 그대로 내요
breaker-optimal = 5초 안에 계산되면 최선의 추측만 내는 컴퓨터예요
breaker-knuth = 컴퓨터가 최악의 경우를 줄여요
breaker-most-parts = 컴퓨터가 판정이 가장 다양하게 갈리는 추측을 내요
breaker-expected-size = 컴퓨터가 남는 후보의 평균을 줄여요
breaker-entropy = 컴퓨터가 정보를 가장 많이 얻는 추측을 내요
breaker-lookahead = 컴퓨터가 좋은 추측을 끝까지 따져 봐요
a-person = 사람
contender-about = { $name ->
    [human] 사람이 둬요
    [random] 컴퓨터가 아무 데나 둬요
    [greedy] 기본 공격과 수비만 해요
    [perfect] 절대 지지 않는 컴퓨터예요
    [strong] 어느 판에서나 수를 내다봐요
    [master] 1초쯤 깊이 수를 읽어요
    [steady] 공격과 수비는 하지만 수읽기는 안 해요
    [casual] 입문자처럼 둬요
   *[other] { $about }
}
needs-random-maker = 미리 정한 암호나 오늘의 암호는 내는 쪽이 { $maker }{ -i } 아니라 무작위여야 해요.
too-large-for-devious = 이 규칙의 암호는 { $codes }가지인데, 심술쟁이는 { $most }가지까지만 돼요. 자릿수나 가짓수를 줄이거나, 내는 쪽을 바꿔 주세요.
match-one-name = 두 사람의 이름이 모두 { $name }{ -ieyo }. 서로 다른 이름을 적어 주세요.
match-games = 둘이 같은 횟수만큼 낼 수 있게, 게임 수는 2부터 { $most }까지의 짝수로 정해 주세요.
paste-too-long = 한도인 { $most } KiB보다 길어요. 퍼즐의 줄만 붙여 넣어 주세요.
no-rows = 읽을 수 있는 줄이 없어요. { $example }처럼 추측과 판정을 함께 적어 주세요.
taken-for-a-title = { $line }{ -eun } 제목으로 보고 넘어갔어요.
row-at-fault = { $number }번 줄{ $is_quoted ->
    [yes] {""}
   *[other] {" "}{ $text }
}: { $reason }
about-row = { $row }번 줄: { $text }
if-your-game-allows = { $rule }{ -eul } 허용하는 게임이라면 { $option } 옵션을 붙여 주세요.
would-do-under = { $options } 옵션을 붙이면 돼요.

## Links

not-a-link = 이 게임의 링크가 없어요. 받은 내용 전체를 붙여 넣어 주세요. 링크에는 “open=”이 들어 있어요.
link-damaged = 링크가 잘렸거나 손상돼서 "{ $key }" 부분을 읽을 수 없어요. 전체를 다시 복사해 주세요.
link-to-other-match = 이 기록에는 없는 점수전이라 여기서는 이어 할 수 없어요. 새 점수전을 시작해 주세요.
link-incomplete = 링크가 게임 도중에 끊겨 있어요. 전체를 다시 복사해 주세요.
link-may-be-cut = 링크가 잘렸을 수도 있으니 전체를 다시 복사해 주세요.

## A board of rows

guesses-left = 남은 기회 { $guesses }번
maker = 출제자
prompt-secret = { $maker } 님, 암호 입력 (화면에 보이지 않아요)
feedback-for = { $guess }의 판정
prompt-answer = 답
prompt-mend = 고칠 줄 번호, 또는 되돌리기
guess-number = 추측 { $number }
legend-black = ● { part-black }: 제자리에 있음
legend-white = ○ { part-white }: 다른 자리에 있음
another-puzzle = 다음 퍼즐
next-position = 다음 문제
play-again = 한 판 더
cost-hint = 힌트를 쓰면 이 게임의 기록에 남아요.
cost-ranked-hint = 힌트를 쓴 차례마다 순위표의 추측 횟수가 1번 늘어요.
cost-puzzle-hint = 힌트를 쓰면 혼자 푼 것으로 치지 않아요.
cost-practice-hint = 힌트를 쓰면 이 문제는 다른 날 다시 나와요.
cost-game = 패배로 기록되고, 되돌릴 수 없어요.
cost-unplayed-game = 게임을 끝내요. 아직 한 번도 두지 않아서 기록에는 남지 않아요.
cost-match = 점수전 전체가 끝나고, 되돌릴 수 없어요.
cost-puzzle = 풀이를 보면 못 푼 퍼즐로 기록돼요.
out-of-turn = 지금은 할 수 없어요.
computer-stuck = 컴퓨터가 시간 안에 수를 찾지 못해서 게임을 여기서 멈춰요.
nothing-to-undo = 되돌릴 줄이 없어요.
computers-guess = 여기서는 컴퓨터가 추측해요. 컴퓨터가 낸 { $guess }의 판정을 알려 주세요.
no-hint-yet = 힌트는 맞히는 사람만 볼 수 있어요.
later-row = { $won }번 줄은 { $later }번 줄과 맞지 않아서 암호일 수 없어요. 정말 다 맞았다면 그 뒤의 줄을 먼저 되돌려 주세요.
match-has-gone-on = 점수전의 다음 게임이 시작돼서 이 게임은 바꿀 수 없어요.
par-is = 최선으로만 추측하면 평균 { $par }회예요.
your-daily-streak = { $days }일 연속 성공이에요.{ $is_longest ->
    [yes] {""}
   *[other] {" "}최고 기록은 { $longest }일이에요.
}
another-hint = 힌트를 한 번 더 보면 추측을 추천해 줘요.
a-hint = 힌트: { $hint }
same-guess = { $row }번 줄과 같은 추측이라 새로 알게 된 것이 없어요.
rule-aim = { $pegs }자리 암호를 { $guesses }번 안에 맞혀 보세요.
rule-repeats = { $has_repeats ->
    [yes] 같은 { part-colour }{ -i } 여러 번 나올 수 있어요.
   *[other] 같은 { part-colour }{ -eun } 두 번 나오지 않아요.
}
rule-no-zero = 첫 자리는 0이 아니에요.
rule-marks = { $scoring ->
        [counts] { part-peg } 하나는 표시를 하나까지만 받고, 표시의 순서는 자리와 상관없어요.
        [places] { part-peg }마다 따로 판정해요.
       *[other] 표시는 한 가지뿐이고, 표시의 순서는 자리와 상관없어요.
    }
rule-black = ● { part-black }: { part-colour }{ -gwa } 자리가 모두 맞음
rule-white = ○ { part-white }: { part-colour }{ -eun } 있지만 자리가 틀림
rule-example = 예를 들어 암호가 { $secret }일 때 { $guess }{ -eul } 내면 판정은 이래요: { $marks }
rule-hard = 하드 모드: 지금까지의 판정과 모두 맞는 추측만 낼 수 있어요.
marks-explained = { $scoring ->
        [counts] ●({ part-black }){ -eun } { part-colour }{ -gwa } 자리가 모두 맞은 것, ○({ part-white }){ -eun } { part-colour }{ -eun } 있지만 자리가 틀린 것이에요. 어느 { part-peg }의 표시인지는 알려 주지 않아요.
        [places] ●가 붙은 { part-peg }{ -eun } 제자리에 있어요. ○가 붙은 { part-peg }{ -eun } 암호에 있지만 자리가 달라요.
       *[other] ●({ part-black }){ -eun } { part-colour }{ -gwa } 자리가 모두 맞은 것이에요. 어느 { part-peg }인지는 알려 주지 않고, 자리가 틀리면 표시가 없어요.
    }
not-a-legal-secret = 규칙에 맞지 않는 암호예요. { $example }처럼 입력해 주세요. 규칙: { $rules }
guess-by-stand-in = { $breaker } 전략이 시간 안에 계산을 끝내지 못해서 { $row }번째 추측은 평균 최소 전략으로 골랐어요.
guess-from-sample = { $breaker } 전략이 시간 안에 계산을 끝내지 못해서 { $row }번째 추측은 일부 후보 중에서 골랐어요.
secret-was = 암호는 { $secret }{ -ieyo }.
share-heading = { $title } { $date } { $used }/{ $most }{ $hints ->
    [0] {""}
   *[other] , 힌트 { $hints }번
}{ $is_ranked ->
    [yes] {""}
   *[other] {" "}(연습)
}
briefing-scoring = 암호를 마음속으로 정해 주세요. 컴퓨터({ $breaker })가 추측하면 판정을 알려 주세요.
briefing-watching = 컴퓨터끼리 하는 게임이에요. 맞히는 쪽은 { $breaker }, 내는 쪽은 { $maker }{ -ieyo }.
briefing-devious = 심술쟁이는 피할 수 있는 추측은 모두 피하지만, 거짓말은 하지 않아요.
briefing-two-people = 한 사람이 암호를 숨기고, 다른 사람이 맞혀요.
briefing-daily-practice = 이번 판은 연습이에요. 오늘의 암호는 그날 처음 한 게임만 성적에 들어가요.
game-stopped = 게임을 멈췄어요.
gave-up = 포기했어요.
code-held-out-win = 이겼어요! 컴퓨터가 { $guesses }번 안에 맞히지 못했어요.
code-broken-loss = 졌어요. 컴퓨터가 { $guesses }번 만에 맞혔어요.
you-win = { $guesses }번 만에 맞혔어요!
you-lose = 아쉽지만 기회를 다 썼어요.
computer-wins = 컴퓨터가 { $guesses }번 만에 맞혔어요.
code-held-out = { $guesses }번 안에 맞히지 못했어요.

## A match

side = { $is_a_person ->
    [yes] { $name } 님
   *[other] 컴퓨터({ $name })
}
match-score = { $first } { $first_points }점, { $second } { $second_points }점
match-between = { $first } 대 { $second } 점수전
match-title = 점수전 { $number }/{ $games } ({ $score })
match-scoring = { $maker }, 암호를 마음속으로 정해 주세요. 컴퓨터가 추측하면 판정을 알려 주세요.
match-roles = 내는 쪽: { $maker }, 맞히는 쪽: { $breaker }.
match-points = 추측 한 번마다 { $maker }에게 1점이 가고, 암호가 끝까지 안 풀리면 1점이 더 가요.
match-stops = { $score }에서 점수전을 멈췄어요.
match-code-broken = { $breaker }, { $guesses }번 만에 맞혔어요.
match-scored = { $maker }의 득점은 { $points }점이에요. 합계: { $score }
match-drawn = 점수전은 무승부예요.
match-won = 점수전은 { $winner }의 승리예요!

## Commands, and what the player is to do

played-before = { $row }번 줄에서 이미 낸 추측이에요. 그래도 내려면 추측을 한 번 더 눌러 주세요.
give-up-question = 포기할까요?
yes-give-up = 네, 포기할게요
leave-question = 나갈까요?
yes-leave = 네, 나갈게요
set-out-secret = { $maker } 님, 암호를 놓고 숨겨 주세요. 화면에는 보이지 않아요.
change-row = { $row }번 줄 고치기
answer = 판정하기
hide = 숨기기
guess = 추측
erase = 지우기
hold = 고정
cross-off = 제외 표시
own-guess = 직접 추측
change-pegs = 추측 고치기
cancel = 취소
undo = 되돌리기
hint = 힌트
why = 이유
grid = 후보표
list = 목록
give-up = 포기
leave = 나가기
play-on = 계속하기
swap-sides = 선후공 바꾸기
next-game = 다음 게임
review = 복기
practise = 연습
hint-about-tictactoe = 가장 좋은 수와 그 이유
hint-about-puzzle = 살펴볼 줄. 한 번 더 보면 거기서 알 수 있는 것
hint-about-game = 지금 알 수 있는 것. 한 번 더 보면 추천 추측
hint-about = 가장 유용한 단서 보기
why-about = 힌트의 근거. 다 보고 나면 다음 추리
grid-about = 자리마다 아직 올 수 있는 것
list-about = 아직 남아 있는 후보
undo-about = 마지막 판정 되돌리기
hold-about = 다음 줄에도 그대로 두기
cross-off-about = 다음에 고르는 것에 메모 삼아 제외 표시하기
own-guess-about = 내가 정한 추측 놓기
change-pegs-about = 고른 줄의 추측 고치기
leave-game = 지금까지 둔 것은 저장돼 있어서 나중에 이어서 할 수 있어요.
pick-to-cross-off = 제외하거나 되살릴 { part-colour }{ -eul } 골라 주세요.
set-out-own-guess = 실제로 낸 추측을 놓아 주세요.
set-out-row = { $row }번 줄에 실제로 낸 추측을 놓아 주세요.
give-true-counts = { $scoring ->
        [counts] { $row }번 줄의 올바른 판정을 { part-black }, { part-white } 순서로 입력하거나, 다른 줄을 골라 주세요.
       *[other] { $row }번 줄의 올바른 판정을 입력하거나, 다른 줄을 골라 주세요.
    }
pick-for-each-place = 자리마다 { part-colour }{ -eul } 고른 뒤 추측해 보세요.
fill-every-hole = 먼저 모든 자리를 채워 주세요.
change-a-count = 먼저 { $row }번 줄의 판정을 바꿔 주세요.
give-counts-first = { $scoring ->
        [counts] 먼저 두 개수를 골라 주세요. 하나도 안 맞았으면 0을 고르면 돼요.
        [places] 먼저 자리마다 표시해 주세요. 하나도 안 맞았으면 없음(0)을 고르면 돼요.
       *[other] 0이라도 먼저 개수를 골라 주세요.
    }

## The assistant

no-code-until-fixed = 틀린 줄을 고치기 전에는 맞는 암호가 없어요.
some-codes = 후보 중 일부: { $codes }
first-codes = 처음 { $most }개: { $codes }
codes-left = 남은 후보: { $codes }
solved = 풀었어요! 암호는 { $code }{ -ieyo }.
solved-in-numbers = 번호로 쓰면 암호는 { $code }{ -ieyo }.
play-in-numbers = 번호로 쓰면 추천은 { $guess }, 위의 후보는 { $left }{ -ieyo }.
that-took = { $guesses }번 걸렸어요.
you-play-own = 직접 고른 추측은 { $guess }{ -ieyo }.
assistant-help = 추천받은 추측을 실제 게임에서 내고, 받은 판정을 여기에 입력해 주세요.

## Tic-Tac-Toe

tictactoe-turns = X가 먼저 두고, 번갈아 가며 둬요.
tictactoe-aim = 가로, 세로, 대각선으로 세 개를 이으면 이겨요. 예: 1, 5, 9
tictactoe-draw = 아무도 잇지 못한 채 판이 차면 무승부예요.
mark-of-you = { $mark } (나)
mark-of-computer = { $mark } ({ $computer })
to-move = { $mark } 차례
computer-plays = { $mark }: { $square }에 뒀어요.
tally-line = { $x } { $x_wins }승, { $o } { $o_wins }승, { $draws }무
seats = { $x } 대 { $o }
mark-wins = { $mark }{ -i } 이겼어요
draw = 비겼어요
lost-from-the-start = 처음부터 질 수밖에 없는 판이었어요.
square-wins = { $square }에 두면 이겨요.
square-forks = { $square }에 두면 두 곳을 한꺼번에 노려서 상대가 다 막지 못해요.
square-blocks = { $square }에 두어 상대가 { $line }개를 잇지 못하게 막아 보세요.
square-forces-win = { $square }에 두면 반드시 이길 수 있어요.
square-holds-draw = { $square }에 두면 비길 수 있어요.
square-delays-loss = 상대가 실수하지 않으면 지는 판이지만, { $square }에 두면 가장 오래 버텨요.
blunder = { $mark }의 패착은 { $number }번째 수인 { $square }{ -ieyo }. { $holds }에 뒀다면 지지 않았어요.

## Puzzles and practice

practice-done = 이 문제를 두 번 잘 풀어서 연습을 마쳤어요.
practice-once-more = 다른 날 한 번 더 잘 풀면 이 문제는 끝나요.
practice-without-hint = 힌트 없이 풀어 볼 수 있게 다른 날 다시 나와요.
practice-comes-back = 이 문제는 다른 날 다시 나와요.
practice-opening = 전에 첫 추측으로 { $played }{ -eul } 냈어요. 더 좋은 첫 추측을 찾아보세요.
practice-briefing = 전에 이 상황에서 { $played }{ -eul } 냈어요. 더 좋은 추측을 찾아보세요.
practice-title = 연습 { $number }/{ $count }
practice-help = 추측을 내면 바로 최선의 추측과 비교해 줘요. 암호를 꼭 맞힐 필요는 없고, 기회는 두 번이에요.
puzzle-briefing = 모든 줄과 맞는 암호는 딱 하나예요. 무엇인지 찾아보세요.
puzzle-nearest-level = 이 규칙으로는 레벨 { $wanted } 퍼즐이 나오지 않아서 가장 가까운 레벨로 냈어요.
answer-was = 암호는 { $answer }{ -ieyo }.
puzzle-counted-before = 전에 끝낸 퍼즐이라 성적에는 다시 넣지 않아요.
puzzle-given-away = 줄 가운데 하나가 곧 암호라서 성적에는 넣지 않아요.
puzzle-clean = 힌트 없이 혼자 풀었어요.
puzzle-helped = 푼 것으로 기록해요. 힌트나 오답이 있어서 혼자 푼 것으로는 치지 않아요.
puzzle-explained = 풀이를 끝까지 봐서 못 푼 것으로 기록해요.
puzzle-missed = 못 푼 것으로 기록해요.
puzzle-title = 퍼즐, 레벨 { $level }
puzzle-grading = 퍼즐마다 첫 도전이 레이팅에 반영되고, 다음 퍼즐은 레이팅에 맞춰 나와요. 힌트와 오답 없이 풀어야 레이팅이 올라요.
mastery-heading = 퍼즐 레이팅 { $rating }, 레벨 { $level }
mastered = 익힘
column-technique = 기법
column-met = 나온 횟수
column-clean = 혼자 푼 횟수
puzzles-solved = 퍼즐 { $tried }개 중 { $solved }개를 풀었고, 그중 { $clean }개는 혼자 풀었어요.
clean-means = 힌트와 오답 없이 풀면 혼자 푼 것으로 쳐요. 한 기법을 세 번 혼자 풀면 익힌 거예요.
practice-record = 연습 문제 { $tried }개 중 { $well }개를 잘 풀었어요.
no-puzzles-yet = 아직 푼 퍼즐이나 연습이 없어요.
explanation = 풀이

## The review

sifted-codes = { $name } { $count }개{ $is_all ->
    [yes] {""}
   *[other] {" "}중 { $shown }개
}
sifted-left = 남은 후보
sifted-out = 걸러진 후보
review-secret = 암호 { $secret }
column-codes = 후보
column-lost = 손해
column-luck = 운
column-better = 더 좋은 추측
legend-codes = 후보는 그 추측을 내기 전에 모든 줄과 맞던 조합의 수예요. 손해와 운의 단위는 추측 횟수예요.
legend-par = 기준은 최선으로만 추측할 때 걸리는 평균 횟수예요.
legend-estimate = ~ 표시는 어림값이에요.

## The line game

input-ended = 입력이 끝났어요.
output-closed = 출력이 닫혔어요.
interrupted = 중단했어요.
console-failed = 입력을 읽거나 출력을 쓰지 못했어요({ $cause }).
line-too-long = 한 줄은 4 KiB까지예요. 더 짧게 입력해 주세요.
line-not-text = UTF-8 텍스트가 아니에요. 다시 입력하거나 터미널의 인코딩을 확인해 주세요.
press-enter = Enter 키를 누르면 계속해요.
only-a-pause = 잠깐 멈춘 것뿐이라 방금 입력한 내용은 쓰지 않았어요. 다시 입력해 주세요.
asking = { $question } ({ $answers })
yes-slash-no = 네/아니요
yes-or-no = 네, 아니요
or-answer = { $answers }, { $phrase }{ -eun } { $key }
please-answer = 다음 중 하나로 답해 주세요: { $answers }
to-review = 복기
to-practise = 연습
to-swap-sides = 선후공 바꾸기
to-undo = 되돌리기
typed-quit = 그만, 포기, 종료, 나가기, 끝
typed-nearly-quit = 항복, 기권
typed-hint = 힌트
typed-board = 게임판, 판
typed-why = 이유, 왜, 설명
typed-grid = 후보표, 표
typed-list = 목록
typed-undo = 되돌리기, 무르기
typed-fix = 고치기, 수정
word-help = 도움말
word-quit = 그만
word-board = 게임판
word-fix = 고치기
did-you-mean-quit = 끝내려면 "그만"을 입력해 주세요.
fix-which = 몇 번 줄을 어떻게 고칠지 적어 주세요. 예: 고치기 2 { $example }
my-guess = 컴퓨터의 추측:
form-keys = Enter 키만 누르면 괄호 안의 값으로 정해요. 나가려면 "뒤로"를 입력해 주세요.
next-row = 다음 줄 (끝났으면 Enter)
line-left-out = 그 줄은 뺐어요.
question-with-answer = { $question } [{ $answer }]
pointer = 규칙과 명령을 보려면 "도움말", 포기하려면 "그만"을 입력해 주세요.
pointer-assistant = 내 추측을 직접 넣는 법 등은 "도움말"을 입력하면 볼 수 있어요.
pointer-puzzle = 막히면 "힌트", 설명은 "도움말", 풀이를 보려면 "그만"을 입력해 주세요.
pointer-practice = 설명은 "도움말", 나가려면 "그만"을 입력해 주세요.
code-help = { $example }처럼 입력해 주세요. 띄어 써도 돼요.
code-help-colours = 소문자, 색 이름(빨강 또는 빨), 색 번호(1~9)도 돼요. 한글 자판인 채로 쳐도 돼요.
fix-about = 2번 줄의 판정 고치기
own-row-about = 내가 정한 추측과 그 판정 넣기
fix-pegs-about = 추측까지 함께 고치기
quit-leaves = 나가기
give-up-about = 포기하기
board-about = 게임판 다시 보기
help-about = 이 설명 보기
ctrl-d-about = 나가기. 나중에 이어서 할 수 있어요
banner = 마 스 터 마 인 드
exit-question = 종료할까요?
menu-help = 번호나 이름으로 골라 주세요. 이름의 앞부분만 적어도 되고, 하위 메뉴의 항목도 여기서 바로 고를 수 있어요. 1+처럼 +를 붙이면 그 줄 끝의 항목이에요.
menu-help-games = 게임 중에는 "도움말"로 규칙을, "힌트"로 실마리를 볼 수 있고, "그만"으로 포기할 수 있어요.
menu-help-options = 옵션과 그 밖의 기능은 mastermind --help 명령으로 볼 수 있어요(영어).
pager-more = 더 보려면 Enter, 게임을 보려면 번호, 그만 보려면 q
pager-end = 돌아가려면 Enter, 게임을 보려면 번호
really-quit = 정말 그만할까요?
review-question = 복기할까요?
undo-question = 마지막 판정을 되돌릴까요?
practise-question = 아쉬웠던 곳을 연습할까요?
json-needs-computers = --json 옵션은 컴퓨터끼리 둘 때만 쓸 수 있어요. --help를 보고 양쪽 모두 컴퓨터로 정해 주세요.
tally = 전적
square-help = 빈칸의 번호(1~9)나 좌표를 입력해 주세요. a1은 1번, a3은 7번 칸이에요.
grid-key = (X)는 마지막 수, [X]는 이긴 줄이에요.
feedback-for-row = { $row }번 줄의 판정
spells-a-guess = 추측으로 읽었어요. 판정을 뜻했다면 "되돌리기"를 입력한 뒤 { $feedback }{ -eul } 입력해 주세요.
contradiction = 줄끼리 서로 맞지 않아요. 판정을 확인해 주세요.
how-to-practise = 아쉬웠던 추측에 다시 도전하려면: mastermind practice
how-to-judge = 한꺼번에 분석하려면: mastermind records judge
judging = 분석 중
judged = { $games }판을 분석했어요.
copied-to = 기록을 { $file } 파일로 복사했어요.
delete-question = { $found }{ -eul } 완전히 지울까요?
deleted = { $deleted }{ -eul } 지웠어요.

## The full screen

key-back = 뒤로
key-choose = 고르기
too-small = 창이 너무 작아요. { $width }×{ $height } 이상으로 키워 주세요.
key-change-or-type = 바꾸기, 또는 직접 입력
key-change = 바꾸기
key-go-on = 확인
opening = 여는 중
older-games = 이전 게임
key-open-and-review = 열어서 복기
home = 홈
open = 열기
more = 더 보기
keys = 조작법
key-ctrl-c = 종료. 저장된 게임은 이어서 할 수 있어요
key-scroll = 스크롤
needs-a-terminal = 전체 화면은 터미널에서만 열 수 있어요. 한 줄씩 하려면: mastermind play
terminal-failed = 터미널을 쓸 수 없어요({ $cause }).
last-move = 마지막 수
key-play = 두기
key-move = 이동
key-play-here = 여기 두기
click = 클릭
key-play-square = 그 칸에 두기
drawn = 무승부
key-place = 놓기
key-both-counts = { $scoring ->
        [places] 자리 표시
       *[other] 개수 입력
    }
key-fix-row = 줄 고치기
key-all-right = 모두 맞음
key-copy-row = 윗줄 복사
click-marking = 개수를 누르면 정하고, 줄을 누르면 고쳐요
key-empty-hole = 이 자리 비우기
click-draft = 색이나 숫자를 누르면 놓고, 자리를 누르면 옮겨 가고, 줄을 누르면 복사해요
right-click = 오른쪽 클릭
right-click-draft = 자리를 누르면 고정하고, 색이나 숫자를 누르면 제외 표시를 해요
key-scroll-board = 긴 게임판 스크롤. 마우스 휠도 돼요
more-rows = { $rows }줄 더
for-all = ? 모두 보기
thinking = 생각 중
palette = { part-colour }
row-number = { $row }번 줄
game-over = 게임 끝
cross-off-which = 무엇을 제외할까요?

## The pages

too-long = 너무 길어요
request-too-long = 링크나 답이 너무 길어요. 뒤로 가서 더 짧게 해 주세요.
cannot-be-opened-title = 열 수 없어요
no-storage = 이 브라우저에서는 저장 공간을 쓸 수 없어서, 새로 고치거나 탭을 닫으면 기록이 사라져요. 시크릿 창이나 http 주소에서 흔한 일이고, 그게 아니면 새로 고침으로 해결될 수 있어요. 기록은 내려받을 수 있어요.
moved-on = 다른 탭이나 창에서 게임이 진행돼서 방금 입력은 반영하지 않았어요. 지금 상태는 이래요.
copied = 복사했어요.
copied-here = 복사했어요. 다른 컴퓨터에서는 “받은 링크와 결과”에 붙여 넣으면 돼요.
link-not-copied = 브라우저가 복사를 막았어요. 링크를 길게 눌러 복사해 주세요.
text-not-copied = 브라우저가 복사를 막았어요. 직접 선택해서 복사해 주세요.
file-too-large = { $most } MiB보다 큰 파일이에요. records.db나 내려받은 사본을 골라 주세요.
server-stopped = 프로그램이 꺼져서 더 할 수 없어요. “mastermind web”을 다시 실행하고 이어 하기를 고르면 저장된 게임을 계속할 수 있어요.
server-gave-no-answer = 프로그램이 응답하지 못했어요. 페이지를 새로 고쳐 주세요.
site-not-loaded = 게임 파일을 불러오지 못했어요. 인터넷 연결을 확인하고 페이지를 새로 고쳐 주세요.
site-old-browser = 이 브라우저에서는 게임을 실행할 수 없어요. 브라우저를 업데이트하거나 다른 브라우저를 써 주세요.
site-storage-lost = 저장 공간을 쓸 수 없게 됐어요. 사이트 데이터가 지워졌을 수 있어요. 페이지를 새로 고쳐 주세요.
site-crashed = 게임이 멈췄어요. 메모리가 부족했을 수 있어요. 새로 고치면 마지막으로 저장된 곳부터 이어 할 수 있어요.
site-name = 마스터마인드
site-about = 코치의 설명과 함께하는 마스터마인드와 숫자야구. 인터넷 없이도 되고, 기록은 내 기기에만 저장돼요.
site-loading = 게임판을 준비하고 있어요
site-loading-long = 이 화면이 계속되면 여기서는 게임을 실행할 수 없어요. 자바스크립트, 2024년 이후의 브라우저, http나 https로 시작하는 주소가 필요해요.
a-mark = { $is_black ->
    [yes] 검은
   *[other] 흰
} 표시
playing-as = 플레이어:
no-such-page = 없는 페이지
no-such-page-about = 이 주소에는 페이지가 없어요. 모든 게임은 홈에 있어요.
dismiss = 닫기
shortcuts = 바로 가기
play-a-game = 게임하기
open-a-game = 게임을 누르면 복기를 볼 수 있어요.
keep-your-records = 기록 보관하기
transfer-about = 사본을 내려받아 두면 안전하고, 다른 기기나 터미널로 옮길 수도 있어요. 같은 기록을 다시 가져와도 겹치지 않아요.
download = 내려받기
welcome = 암호를 풀어 보세요
records-at-risk = 기록은 이 브라우저에만 있어서 지워질 수 있어요. 사파리는 일주일 동안 들어오지 않으면 지워요.
download-a-copy = 사본 내려받기
go-on-with-game = 이 게임 이어 하기
line-chart = 꺾은선 그래프
link-to-review = 이 복기의 링크
link-to-puzzle = 이 퍼즐의 링크
guess-by-guess = 추측별로 보기
chart-about = 막대는 그때 남아 있던 후보의 수이고, 손해가 컸던 추측은 빨간색이에요. 추측을 누르면 자세히 볼 수 있어요.
copy-link = 링크 복사
link = 링크
link-about = 도전장, 결과, 퍼즐, 복기 링크나 결과가 담긴 대화 전체를 붙여 넣으세요. 어디서 만든 링크든 열려요.
messages = 알림
how-to-play = 게임 방법
close = 닫기
board = 게임판
tap-or-digit = 누르기, 1~9
take-a-square = 그 칸에 둬요.
take-a-hint = 힌트를 봐요.
empty = 비어 있음
square-holds = { $square }, { $content }
mark-on-square = { $square }에 { $mark }
the-board = 게임판
tap-or-type = 누르기, 입력
drag = 끌기
help-place = 표시된 자리에 놓아요.
help-drag = 핀을 원하는 자리에 끌어다 놓아요. 밖으로 끌어내면 빠져요.
help-enter = 추측을 내요.
help-erase = 마지막에 놓은 것을 지워요.
help-arrows = 자리를 옮기고, 놓은 것을 바꿔요.
help-hold = 다음 줄에도 남도록 고정해요. 오른쪽 클릭도 돼요.
help-cross-off = 다음에 고르는 것에 메모 삼아 제외 표시를 해요. 오른쪽 클릭도 돼요.
help-copy = 바로 윗줄을 복사해요. 줄 번호를 누르면 그 줄을 복사해요.
help-hint = 힌트: 실마리, 그 이유, 게임에서는 추천 추측까지 차례로 봐요.
help-grid = 자리마다 아직 올 수 있는 것을 봐요.
help-counts = 개수를 차례로 골라요. 자리마다 판정하는 게임에서는 자리 번호를 골라요.
help-all-right = 모두 맞았다고 표시해요.
help-answer = 판정을 내요.
help-clear = 판정을 지워요. 앞의 줄을 고치려면 줄 번호를 눌러요.
help-own-guess = 도우미에서 내 추측을 직접 넣거나, 고른 줄의 추측을 고쳐요.
help-list = 남은 후보를 봐요.
help-questions = 차례로 힌트와 후보표예요.
more-to-play = 다른 게임 하기
your-row-is = 내 줄: { $holes }. 지금은 { $place }번 자리예요.
crossed-off = 제외 표시함
your-answer-is = { $row }번 줄의 판정: { $feedback }
copy-row = { $row }번 줄 복사
fix-row = { $row }번 줄 고치기
back-to-row = { $row }번 줄로 돌아가기
hole = { $place }번 자리
filled = 채워짐
held = 고정됨
the-secret = 암호:
board-rows = 추측한 줄
secret-is-hidden = 암호는 가려져 있어요
row-is-cited = 알림에서 말하는 줄이에요.
row-is-suspect = 이 판정은 틀렸을 수 있어요.
your-row = 내 줄
nothing-for-now = 지금은 할 것이 없어요

## The command line and the local server

no-home-folder = records.db를 둘 홈 폴더가 없어요. MASTERMIND_HOME에 폴더를 정해 주세요.
error = 오류: { $reason }
options-after-command = --reveal, --player, --no-save 옵션은 명령 뒤에 적어 주세요.
options-need-random-maker = --secret, --daily, --reveal 옵션은 무작위 출제에서만 쓸 수 있어요. --maker { $maker } 옵션을 빼 주세요.
guess-at-fault = { $number }번째 추측
too-many-guesses = { $guesses }번째 추측에서 게임이 끝났어요. 나머지를 빼거나 --guesses 옵션으로 기회를 늘려 주세요.
recorded-game-has-rules = 기록된 게임에는 규칙이 정해져 있어요. 규칙 옵션을 빼거나, --secret 옵션과 추측들을 적어 주세요.
give-one-game = 기록된 게임의 번호 하나를 적거나, --secret 암호 뒤에 추측들을 적어 주세요.
say-who-plays = 누가 할지 정해 주세요. 예: --players 민수,지아 또는 --players 민수,easy
transfer-takes-all = backup과 import는 기록 전체를 다뤄요. --player, --game, --json 옵션을 빼 주세요.
json-does-not-go = --json 옵션은 clear, judge, --format csv와 함께 쓸 수 없어요. 빼 주세요.
say-what-to-delete = 무엇을 지울지 정해 주세요. --all 또는 조건(--player, --game) 중 한쪽만 써요.
rules-are-fixed = 이 명령은 규칙이 정해져 있어서 --rules 옵션을 쓸 수 없어요. 대신 이렇게 해 주세요: mastermind play --rules NAME
not-the-presets-colours = --colours { $count } 옵션은 { $given }{ -ro } 시작해서 이 규칙의 원래 색과 달라요. 원래 색을 쓰려면 --colours 뒤에 색 이름을 적어 주세요.
served-here = 이 컴퓨터에서 위 주소를 열면 게임을 할 수 있어요. 끝내려면 Ctrl-C를 눌러 주세요.
no-browser = 브라우저를 열지 못했어요. 주소를 직접 열어 주세요.
server-failed = 서버가 멈췄어요({ $cause }).
port-in-use = 다른 프로그램이 쓰는 중
no-port = { $port }번 포트를 쓸 수 없어요({ $cause }). 다른 포트를 고르거나 --port 옵션을 빼 주세요.
no-such-file = 없는 파일이에요. 게임은 / 주소에 있어요.
body-too-long = 입력이 너무 길어요. 더 짧게 해 주세요.
only-loopback = 이 게임은 127.0.0.1과 localhost 주소로만 열 수 있어요.
only-its-own-pages = 이 게임은 자기 페이지에서 온 입력만 받아요.
only-its-own-browser = 이 게임은 자기가 연 브라우저에만 응답해요. "mastermind web"이 시작할 때 보여 준 주소 전체를 열어 주세요.
paste-their-link = 다른 사람이 보낸 링크라면, 내 게임에서 친구와 하기의 "받은 링크와 결과"에 붙여 넣어 주세요.

## The tutor: what is known, as clauses that can start a sentence or follow "so"

none-of = { $others }, { $last }
part-count = { $count }개
so-many = { part-count }
so-many-marks = { $kind ->
    [digits] 맞은 숫자
   *[other] 표시
} { part-count }
so-many-blacks = { part-black } { part-count }
so-many-whites = { part-white } { part-count }
so-many-of = { $is_extra ->
    [yes] 여분의 { $colour }
   *[other] { $colour }
}{ $count ->
    [1] {""}
   *[other] {" "}{ part-count }
}
in-the-code = { $colours }{ -eun } 암호에 있어요
not-in-the-code = { $colours }{ -eun } 암호에 없어요
exactly-so-many = { $colour }{ -eun } 딱 { part-count } 있어요
at-least-so-many = { $colour }{ -eun } 적어도 { part-count } 있어요
at-most-so-many = { $colours }{ -eun } 많아야 { $colour_count ->
    [1] { part-count }
   *[other] { part-count }씩
}{ -ieyo }
in-places = { $places }번 자리는 { $colour }{ -ieyo }
not-in-places = { $colour }{ -eun } { $places }번 자리에 없어요
place-is-not = { $place }번 자리는 { $colours }{ -i } 아니에요
and-also = { $first }. { $second }
so = 그래서 { $clause }.
suppose = 이렇게 가정해 봐요: { $clause }.
that-cannot-be = 가정이 틀렸어요. 그래서 { $clause }.
that-leaves-only = 이제 { $place }번 자리에 올 수 있는 것은 { $colour }뿐이에요
the-code-is = 암호는 { $code }{ -ieyo }.
so-no-code-fits = 그래서 모든 줄과 맞는 암호가 없어요.
in-the-code-at = { $colour }{ -eun } { $place }번 자리에 있으니 암호에 있어요
all-ruled-out = { $pegs }{ -eun } 모두 아니에요
colour-in-places = { $places }번 자리의 { $colour }
resting-on = { $clause }({ $sources })
from-numbered = { $are_steps ->
        [yes] { $numbers }단계
       *[other] 풀이 { $numbers }
}
from-an-earlier-hint = 앞선 힌트
from-the-supposition = 가정
from-above = 위에서

## The tutor: the reason of each technique

row-has-nothing = { $row }번 줄은 하나도 맞지 않았어요.
row-all-found = { $row }번 줄의 { part-peg }{ -eun } 자리가 맞든 틀리든 모두 암호에 들어 있어요.
row-only-left = { $row }번 줄은 { $marks }인데, 그 줄에서 남은 것은 { $copies }뿐이에요.
row-all-one-colour = { $row }번 줄은 모두 { $colour }인데 { $marks }{ -ieyo }.
row-needs-colour = { $row }번 줄은 { $marks }인데, { $colour }{ -eul } 빼면 { $count ->
        [0] 하나도 맞을 수 없어요
       *[other] 많아야 { part-count }만 맞을 수 있어요
}.
row-only-places-left = { $row }번 줄은 { $blacks }인데, 자리까지 맞을 수 있는 곳은 { $places }번 자리뿐이에요.
uses-up = { $row }번 줄의 { $marks }{ -eun } 그것으로 다 설명돼요.
row-repeats = { $row }번 줄은 { $colours }{ -eul } 여러 개 냈는데도 { $marks }뿐이에요.
leaves-to-spare = { $row }번 줄의 { $marks } 중 { part-count }만 남아요.
row-has-no-black = { $row }번 줄에는 { part-black }{ -i } 없어서, 제자리에 있는 것이 하나도 없어요.
not-misplaced = { $row }번 줄에는 { $is_used_up ->
    [yes] 다른 { part-white }
   *[other] { part-white }
}{ -i } 없으니, 그 줄의 { $colour }{ -eun } 제자리에 있거나 암호에 없어요.
would-be-white = { $colours }{ -i } { $row }번 줄에서 낸 자리가 아닌 곳에 있다면 그 줄에 { part-white }{ -i } 나왔을 텐데, 나오지 않았어요.
others-ruled-out = { $place }번 자리에는 다른 { part-colour }{ -i } 모두 올 수 없어요
places-left = { $colour }{ -i } 갈 자리는 { $count ->
    [0] 남지 않았어요
   *[other] { $count }곳뿐이에요
}.
all-placed = 다른 자리에 올 { $colour }{ -eun } 남지 않았어요.
places-to-spare = { $count ->
    [0] 그것만으로 모든 자리가 차요
   *[other] 그러면 { $count }자리만 남아요
}.
cannot-fill-without = { $colours } 없이는 자리를 다 채울 수 없어요.
row-missed = { $row }번 줄에는 { $count ->
    [0] 암호의 { part-peg } { $found }{ -i } 모두 있어요
   *[other] 암호의 { part-peg } 중 { $found }{ -i } 있고 { part-count }{ -eun } 빠졌어요
}.
rows-missed = { $rows }번 줄은 겹치는 { part-colour } 없이 합쳐서 { $count ->
    [0] 암호의 { part-peg } { $found }{ -eul } 모두 찾았어요
   *[other] 암호의 { part-peg } 중 { $found }{ -eul } 찾고 { part-count }{ -eul } 놓쳤어요
}.
missed-is-known = 놓친 것에 { $copies }{ -i } 들어가니, { $count ->
        [0] 다른 { part-peg }{ -i } 들어갈 틈은 없어요
       *[other] 더 들어갈 수 있는 { part-peg }{ -eun } { part-count }뿐이에요
}.
missed-can-only-be = 놓친 것이 될 수 있는 것은 { $copies }뿐이에요.
rows-swap-colours = 순서를 빼고 보면 { $first }번 줄은 { $second }번 줄에서 { $theirs } 대신 { $own }{ -eul } 넣은 것인데, { $change }.
rows-same-colours = { $first }번 줄은 { $second }번 줄과 { part-colour }{ -i } 같은데, { $change }.
rows-differ-in = { $first }번 줄은 { $second }번 줄과 { $places }번 자리만 다른데, { $change }.
rows-are-one-guess = { $first }번 줄은 { $second }번 줄과 같은 추측인데, { $change }.
score-changes = { $way ->
        [more] { $marks }{ -i } 늘었어요
        [fewer] { $marks }{ -i } 줄었어요
        [same-total] 합친 개수가 그대로예요
       *[other] { part-black } 수가 그대로예요
}
nothing-explains-that = 그러면 두 줄의 판정이 이렇게 나올 수 없어요.
no-colour-left = 그러면 { $place }번 자리에 올 { part-colour }{ -i } 없어요.
too-little-room = { $is_limited ->
        [yes] { $colour }의 개수가 서로 어긋나요.
       *[other] 그러면 { $colour }{ -i } 들어갈 자리가 모자라요.
}
code-miscounted = 그러면 { part-peg }{ -i } 자리보다 { $is_too_many ->
    [yes] 많아져요
   *[other] 모자라요
}.
row-miscounted = 그러면 { $row }번 줄은 { $is_too_many ->
    [yes] 적어도
   *[other] 많아야
} { $would }인데, 실제로는 { $has }{ -ieyo }.
row-mismissed = 그러면 { $row }번 줄이 놓친 것은 { $is_too_many ->
    [yes] 적어도
   *[other] 많아야
} { $would }인데, 실제로는 { $has }{ -ieyo }.
no-case-is-left = 나머지를 어떻게 채워도 이미 아는 것과 어긋나요
cases-left = 그러면 { $count }가지 경우가 남아요
cases-break = { $cases }{ -eun } { $row }번 줄과 맞지 않아요.
other-cases = 그 밖의 { $count }가지
only-these-fit = 모든 줄과 맞는 암호는 { $codes }뿐이에요. 그중 어느 것이든 { $clause }.
gaps-in-cases = ?는 아직 올 수 있는 아무 { part-colour }{ -ieyo }.
own-pegs-earn-at-most = { $pegs }{ -eun } { $can_gain ->
        [yes] 많아야 { $gain }{ -eul } 받아요
       *[other] 아무것도 받을 수 없어요
}
own-pegs-earn-at-least = { $pegs }{ -eun } 적어도 { $loss }{ -eul } 받았어요
so-own-pegs-must-earn = { $bound }. 그러니 { $pegs }{ -eun } { $gain }{ -eul } 받아야 해요
so-own-pegs-earn-only = { $bound }. 그러니 { $pegs }{ -eun } { $has_lost ->
        [yes] { $loss }만 받았어요
       *[other] 아무것도 받지 못했어요
}
so-as-well = 그래서 하나 더, { $clause }.
row-would-miss = { $is_too_many ->
        [yes] { $row }번 줄에는 { $copies }{ -gwa } 짝이 될 것이 없어요.
       *[other] { $row }번 줄이 놓친 것이 될 수 있는 것은 { $copies }뿐이에요.
}
extras-are-missed = 어떤 { part-colour }{ -i } { $rows ->
        [1] 그 줄
       *[other] 그 줄들
}보다 암호에 더 많으면, 넘치는 것은 모두 놓친 것이에요.
repeats-would-earn = 그 줄은 { $colour }{ -eul } 여러 개 냈으니, 암호에 { part-count } 있다면 표시가 하나 더 많았을 거예요.
own-colours = { $row }번 줄의 { $copies }
own-places = { $row }번 줄의 { $places }번 자리
pegs-are-marked-alike = { $row }번 줄의 { $colours }에는 { $is_black ->
        [yes] { part-black }{ -i } 붙었어요
       *[other] 아무 표시도 없어요
}.

## Hints

look-at-rows = { $rows }번 줄을 살펴보세요.
is-it-in = { $colour }{ -eun } 암호에 있을까요?
how-many = { $colour }{ -eun } 몇 개일 수 있을까요?
where-could-it-go = { $colour }{ -eun } 어느 자리에 갈 수 있을까요?
what-could-go-there = { $place }번 자리에는 무엇이 올 수 있을까요?
technique = { $name ->
    [clash] 모순
    [empty-row] 하나도 안 맞은 줄
    [only-colour] 남은 하나
    [only-place] 남은 자리
    [no-room] 빈자리 없음
    [nothing-in-place] 자리가 다 틀린 줄
    [only-ones-left] 소거법
    [accounted-for] 나머지 제외
    [in-place-or-out] 제자리 아니면 없음
    [leftovers] 놓친 것 세기
    [separate-rows] 겹치지 않는 줄
    [similar-rows] 비슷한 줄 비교
    [supposing] 가정하기
    [chain] 긴 가정
   *[other] 경우 나누기
}

## The coach: a guess to play, and why

merit-tells-all = 판정이 무엇이든 암호를 알 수 있어요
merit-worst = 최악의 경우에 남는 후보가 { $others }개가 아니라 { $codes }개예요
merit-answers = 후보가 { $others }묶음이 아니라 { $answers }묶음으로 나뉘어요
merit-average = 평균적으로 남는 후보가 더 적어요
merit-later = 남는 후보를 다음 추측으로 가려내기가 더 쉬워요
better = { $guess }{ -i } 더 좋아요. { $merit }.
better-as-it-can-win = { $guess }{ -i } 더 좋아요. 바로 맞힐 수도 있으니까요.
better-and-can-win = { $guess }{ -i } 더 좋아요. 바로 맞힐 수도 있고, { $merit }.
better-but-cannot-win = { $guess }{ -ro } 바로 맞힐 수는 없지만, 그래도 더 좋아요. { $merit }.
one-in = { $count }분의 1
under-a-thousandth = 0.1% 미만
play = { $guess }{ -eul } 내 보세요.
only-code-left = 남은 후보는 이것뿐이에요.
last-guess = 마지막 기회라서 후보 중에서 내야 해요. 맞힐 확률은 { $chance }{ -ieyo }.
guess-effect = { $could_win ->
    [yes] 바로 맞힐 수도 있고,
   *[other] 바로 맞힐 수는 없지만,
} { $effect }.
effect-tells-all = 판정이 무엇이든 암호를 알게 돼요
effect-leaves = 후보가 많아야 { $codes }개, 평균 { $average }개 남아요
effect-estimated = 후보가 많아야 { $codes }개, 평균 { $average }개 남을 것으로 보여요
makes-sure = 남은 { $guesses }번 안에 반드시 맞힐 수 있어요.
best-chance = 남은 { $guesses }번 안에 맞힐 확률이 { $chance }{ -ro }{ $is_proven ->
    [yes] {""}
   *[other] , 코치가 찾은 것 중
} 가장 높아요.
none-quicker = { $is_proven ->
    [yes] 이보다 빠른 추측은 없어요
   *[other] 코치는 이보다 빠른 추측을 찾지 못했어요
}. 여기서부터 평균 { $needs }회면 맞혀요.
by-stand-in = 고른 전략은 시간 안에 계산할 수 없어서 평균 최소 전략으로 골랐어요.
from-a-sample = 경우가 너무 많아서 일부 추측 중에서 골랐어요.
slightly-better = { $guess }{ -i } 조금 더 좋지만, 차이는 작아요.

## The review in words

card = 기준 { $par }회, { $who ->
    [player] 내
    [computer] 컴퓨터의
   *[other] 이 사람의
} 선택으로 본 손해 { $cost }, { $luck }. 그래서 { $result }.
next-to-nothing = 거의 없음
nothing = 없음
card-dodging = 심술쟁이 판정으로 본 { $is_gain ->
    [yes] 이득
   *[other] 손해
} { $size }
card-even-luck = 운은 보통
card-luck = 운으로 본 { $is_gain ->
    [yes] 이득
   *[other] 손해
} { $size }
card-took = { $taken }번 걸렸어요
card-still-needed = { $guesses }번을 쓰고도 평균 { $needed }회가 더 필요했어요
remark-good-probe = { $row }번 줄과 맞지 않지만 좋은 추측
remark-misfit = { $row }번 줄과 맞지 않음
remark-lower-chance = 맞힐 확률이 { $best }에서 { $own }{ -ro } 떨어짐
remark-best-chance = 기회 안에 맞힐 확률이 가장 높은 추측({ $own })
long-shot = { $odds }분의 1 확률
rough-long-shot = { $odds }분의 1 확률
long-shot-came-off = { $number }번째 추측은 { $shot }이었는데 맞혔어요.
review-result = { $is_won ->
    [yes] { $who ->
        [computer] 컴퓨터가 { $guesses }번
       *[other] { $guesses }번
    } 만에 맞혔어요.
   *[other] { $guesses }번 추측했지만 맞히지 못했어요.
}
perfect-play-averages = 최선으로만 추측하면 평균 { $is_proven ->
    [yes] { $par }
   *[other] 약 { $par }
}회예요.
cost-the-most = { $number }번째 추측이 가장 아쉬웠어요.
cut-the-chance = { $number }번째 추측에서 맞힐 확률이 { $best }에서 { $own }{ -ro } 떨어졌어요.
no-real-mistake = 큰 실수는 없었어요.
perfect-play = 낸 추측은 모두 최선이었어요.
no-better-found = 코치도 더 좋은 추측은 찾지 못했어요.
tip-opening = 다음에는 { $best } 같은 추측으로 시작해 보세요.
tip-repeat = 다음에는 같은 추측을 두 번 내지 마세요.
tip-dead-colour = 다음에는 이미 없다고 밝혀진 { part-colour }{ -eun } 빼고 내 보세요.
tip-misfit = 다음에는 내기 전에 앞의 모든 줄과 맞는 추측인지 확인해 보세요.
tip-probe = 다음에 비슷한 후보만 남으면, 바로 맞힐 수 없더라도 후보를 가려내 줄 추측을 내 보세요.
tip-split = 다음에는 어떤 판정이 나와도 후보가 조금만 남을 추측을 골라 보세요.
no-guess-is-better = 잘했어요! { $guess }보다 좋은 추측은 { $is_proven ->
    [yes] 없어요
   *[other] 코치도 찾지 못했어요
}.
falls-short = { $guess }{ -eun } 좋은 선택이 아니에요. { $cost }.
nearly-the-best = 잘했어요! { $guess }{ -eun } 최선에 가까워요. { $cost }.
the-costliest = 가장 아쉬웠던 { $number }번째 추측은 { $guess }{ -ieyo }. { $cost }.
the-weakest = 그중 가장 약한 것은 { $number }번째 추측인 { $guess }{ -ieyo }. { $cost }.
cost-last-guess = 마지막 기회였는데 암호일 수 없는 추측이었어요
cost-chance = 기회가 { $guesses }번 남았을 때 맞힐 확률이 { $best }에서 { $own }{ -ro } 떨어졌어요
cost-tiny = 손해는 0.01회도 안 돼요
cost-whole = 기회 한 번을 그냥 버렸어요
cost-part = 평균 { $part }회만큼 손해예요
fault-repeat = { $row }번 줄에서 이미 낸 추측이라 새로 알 수 있는 것이 없었어요.
fault-misfit = 암호일 수 없는 추측이었어요. 그게 암호라면 { $row }번 줄의 판정은 { $would }인데, 실제로는 { $did }{ -ieyo }.
fault-dead-colours = 앞의 줄에서 이미 없다고 밝혀진 { $colours }{ -eul } 썼어요.
fault-one-answer = 판정이 { $answer }일 수밖에 없어서 아무것도 알 수 없었어요.
fault-alike = { $codes }{ -eul } 가려낼 수 없었어요. 어느 것이 암호든 판정은 { $answer }{ -ieyo }.
fault-large-part = 후보 { $codes }개 중 { $worst }개는 판정이 모두 { $answer }{ -ro } 같아서 가려낼 수 없었어요.
codes-that-fitted = 그때 남은 후보는 { $codes }{ -ieyo }.
only-one-fitted = 그때 모든 줄과 맞는 암호는 { $guess }뿐이었어요.
any-that-fitted = { $guess } 같은 후보를 냈다면 맞힐 확률은 { $chance }{ -ieyo }.

## Help at a board

check = 확인
check-about = 놓은 줄이 암호일 수 있는지 보기
could-be-the-secret = { $code }{ -eun } 암호일 수 있어요. 모든 줄과 맞아요.
cannot-be-the-secret = { $code }{ -eun } 암호일 수 없어요.
wrong-answer = { $code }{ -eun } 오답이에요.
breaks-row = 그게 암호라면 { $row }번 줄의 판정은 { $did }{ -i } 아니라 { $would }{ -ieyo }.
nothing-yet = 아직은 어느 { part-colour }{ -ina } 자리에 대해서도 확실한 게 없어요.
nothing-more = 지금 있는 줄에서 더 알아낼 만한 것은 없어요.
as-far-as-it-gets = 판이 커서 여기까지만 추리할 수 있어요.
rows-leave-for-places = 자리마다 아직 올 수 있는 { part-colour }{ -ieyo }.
hints-leave = 지금까지 본 힌트로는 자리마다 이런 { part-colour }{ -i } 올 수 있어요.
grid-shows-the-secret = 후보가 하나뿐이라 후보표에 암호가 그대로 나와요. 그래도 보려면 한 번 더 골라 주세요.
why-this-guess = { $guess }{ -eun } 남은 후보를 { $groups }묶음으로 나눠요. 판정을 보면 암호가 어느 묶음에 있는지 알 수 있어요.
just-as-good = 내 추측 { $own }도 { $guess }만큼 좋아요.
column-worst = 최대 후보
column-groups = 판정별로 남는 후보
splits-key = 막대 하나는 판정이 같은 후보 묶음이고, *는 바로 맞히는 경우예요. 보통은 막대가 짧을수록 좋아요.
column-by-place = 자리별
legend-by-place = 자리별은 추측의 어느 자리가 어떤 표시를 받았는지를 뜻해요.
typed-check = 확인, 검산
check-what = 확인할 조합을 함께 적어 주세요. 예: 확인 { $example }
pointer-why = 근거를 보려면 "이유"를 입력해 주세요.
would-be = 그게 암호라면
too-many-to-rate = 한 번에 { $most }개까지만 평가할 수 있어요. 개수를 줄여 주세요.
known-so-far = 지금까지 알아낸 것:
supposed-so-far = 그렇다고 하면:
legend-earned = { part-peg }에 붙은 ●와 ○는 그 자리가 받은 표시예요.
place-can-be = { $place }번 자리는 { $colours }
help-check = 놓은 줄이 암호일 수 있는지 확인해요.
tip-look-ahead = 다음에는 한 수 더 내다보세요. 남는 후보를 다음 추측으로 가려낼 수 있어야 해요.
typed-colour-endings = 간색, 란색, 얀색, 색
rows-lack = { $rows ->
        [1] 그 줄
       *[other] 그 줄들
}에는 { $colours }{ -i } 없으니, 암호에 있다면 놓친 것이에요.
must-be-black = 그러면 { $row }번 줄은 { $colour } 덕분에 { $marks }{ -eul } 받는데, 그 줄에는 { $is_used_up ->
        [yes] 다른 { part-white }
       *[other] { part-white }
}{ -i } 없어요.
spare-peg-explained = 암호에 { $colour }{ -i } { part-count }뿐이라서 { part-count }만 표시됐어요. 남는 것은 아무것도 받지 못해요.
in-brackets = ({ $text })

## Screens: plain choices, endings and the calendar

board-caption = { $kind ->
    [digits] { $first }~{ $last } 중 { $pegs }자리
   *[other] 핀 { $pegs }개, { $colours }색
}
hard-mode-on = 하드 모드
scored-as = 판정은 "{ $feedback }" 꼴
settings-needs-address = ?나 #이 없는 웹 주소여야 해요. 예: "https://example.org/mastermind/"
card-begun = 이어 하기: { $moves }{ $is_code ->
    [yes] 번 추측했어요
   *[other] 수 두었어요
}
seats-computer-guesses = 컴퓨터가 맞혀요
seats-friend = 친구가 낸 암호
seats-devious = 컴퓨터가 피해 다녀요
against-the-computer = 상대: 컴퓨터({ $level })
against-a-friend = 상대: 친구
difficulty = { $name ->
    [easy] 쉬움
    [medium] 보통
   *[other] 어려움
}
next-daily = 다음 암호는 { $hours ->
    [0] { $minutes }분
   *[other] { $hours }시간 { $minutes }분
} 뒤에 나와요
overtime = 기록과 상관없이 더 맞혀 보거나, 암호를 볼 수 있어요.
found-in-overtime = 결국 { $guesses }번째에 맞혔어요. 기록은 바뀌지 않아요.
show-secret = 암호 보기
rematch = 다시 겨루기
peek = 살짝 보기
ready = 준비됐어요
whoever-guesses = 맞힐 사람
hand-over = { $guesser }에게 넘겨주세요
hand-over-about = 암호는 가려 놓았어요.
tile-played = 판
tile-won = 승률
tile-streak = 연승
tile-daily-streak = 연속 일수
tile-average = 평균 횟수
column-average = 평균
play-with = 종류
the-code = 난이도
i-break-the-code = 내가 맞히기
computer-breaks-mine = 컴퓨터가 내 암호 맞히기
friend-hides-it = 친구가 내기
the-computer = 컴퓨터
breaker-level-about = { $name ->
    [easy] 잘 잊어버려요
    [medium] 실수가 없어요
   *[other] 수를 읽어요
}
a-friend = 친구
friend = 친구
against = 상대
me = 나
who-starts = 먼저 두는 쪽
more-choices = 자세히 설정
day = 날짜
not-a-past-day = { $text }{ -eun } 오늘이나 그 전의 날짜가 아니에요. { $today } 꼴로 적어 주세요.
calendar = 지난 암호
calendar-about = 지난 날의 암호는 연습으로 풀어요. 맞힌 날에는 걸린 횟수가 보여요.
month = { $year }년 { $month }월
weekdays = 월 화 수 목 금 토 일
play-a-friend = 친구와 하기
play-a-friend-about = 한 기기로, 실시간으로, 링크로
share = 공유
change = 게임 바꾸기
change-game = { $game } 설정
everyone = 모두
newer-games = 최근 게임
wins-in = { $guesses }번 만에 맞힌 게임 { $wins }판{ $is_this_game ->
    [yes] , 이번 게임 포함
   *[other] {""}
}
spread-about = 걸린 횟수별 승리
earlier-month = 이전 달
later-month = 다음 달
day-won = { $guesses }번 만에 성공
day-lost = 실패
day-begun = 진행 중
new-game = 새 게임

## Habits and the course

habit = { $name ->
    [opening] 약한 첫 추측
    [repeat] 같은 추측 다시 내기
    [dead-colour] 없다고 밝혀진 것 내기
    [misfit] 암호일 수 없는 추측 내기
    [missed-probe] 비슷한 후보를 하나씩 찍기
   *[other] 후보를 잘 못 가르는 추측
}
your-habit = 가장 손해가 큰 버릇
costliest-habit = { $habit }{ -ieyo }. 최근 { $games }판에서 한 판에 { $lost }회씩 손해였어요.
habit-trend = { $is_fading ->
    [yes] 줄어들고 있어요
   *[other] 아직 줄지 않았어요
}. 전에는 { $then }, 요즘은 { $now }{ -ieyo }.
step-lesson = 배우기에서 "{ $title }" 강의 듣기
step-practice = 배우기에서 연습하기
column-habit = 버릇
habits-over = 최근 { $games }판의 한 판당 손해
one-more-try = 한 번 더 해 보세요.
course = 강좌
lessons = 강의 목록
lesson = 강의
done = 완료
next = 다음
next-lesson = 다음 강의
course-standing = { $is_over ->
    [yes] { $all }강을 모두 마쳤어요
   *[other] { $all }강 중 { $done }강 완료. 다음: { $title }
}
new-here = 처음이신가요?
new-here-about = 1분이면 규칙을 배울 수 있어요
new-here-pointer = 처음이신가요? 배우기에서 강좌를 고르면 1분 만에 규칙을 배울 수 있어요.
no-exercise = 이 강의의 문제를 만들지 못했어요. 다시 열어 주세요.
hint-about-lesson = 이 문제의 실마리. 한 번 더 보면 답
pointer-lesson = 막히면 "힌트", 설명은 "도움말", 나가려면 "그만"을 입력해 주세요.
lesson-step = { $number }강, { $step ->
    [0] 보기
   *[other] 문제 { $step }/{ $steps }
}
lesson-title = { $name ->
    [marks] 판정 읽는 법
    [repeats] 같은 것이 둘일 때
    [dead-colours] 없는 것은 빼기
    [colours-first] 무엇인지 먼저, 자리는 나중에
    [fit] 암호일 수 있는 것 내기
    [opening] 첫 추측
    [compare] 두 줄 비교하기
    [split] 더 잘 가르는 추측
    [probe] 암호일 수 없는 추측
   *[other] 마지막 추측
}
lesson-idea = { $name ->
    [marks] 맨 위에 숨은 암호를 추측으로 찾아요. 추측의 { part-peg }{ -i } 자리까지 맞으면 { part-black } ●, 암호에 있지만 자리가 다르면 { part-white } ○를 받아요. 어느 { part-peg } 덕분에 받은 표시인지는 알려 주지 않아요.
    [repeats] 암호의 { part-peg } 하나는 표시를 하나만 줘요. 같은 { part-colour }{ -eul } 암호보다 많이 냈다면 남는 것은 아무것도 받지 못해요.
    [dead-colours] 줄 하나는 추측과 그 판정이에요. 표시가 하나도 없는 줄의 것은 암호에 없으니, 다음 추측부터 모두 빼세요.
    [colours-first] 어떤 { part-colour }{ -i } 있는지 먼저 찾고, 자리는 나중에 찾아요. 그러려면 한 줄의 표시를 모두 합쳐서 세어 보세요. 그 수만큼 암호와 겹쳐요.
    [fit] 추측을 내기 전에 그것이 암호라 치고 앞의 줄을 하나씩 판정해 보세요. 실제 판정과 다르면 추측을 바꿔요. 이것만 지켜도 평균 다섯 번 안에 맞혀요.
    [opening] { $kind ->
        [digits] 서로 다른 숫자로 된 첫 추측은 모두 똑같이 좋아요. 고민하지 않아도 돼요.
       *[other] 같은 색 두 개와 다른 색 두 가지로 시작하세요. 후보를 가장 잘 갈라 줘요. 후보가 많은 동안에는 계속 세 가지 색 이상을 써요.
    }
    [compare] 두 줄이 한 자리만 다르면 { part-black } 수의 차이는 그 자리 때문이에요. { part-black }{ -i } 하나 더 많은 줄이 그 자리를 맞힌 거예요.
    [split] 후보가 몇 개 안 남으면 후보마다 내 추측에 어떤 판정을 줄지 따져 보세요. 모두 다르다면 어떤 판정이 나와도 암호를 알 수 있어요.
    [probe] 남은 후보가 한 자리만 다르면 하나씩 찍는 것은 느려요. 암호일 수 없더라도 의심스러운 { part-colour } 여러 개를 한 추측에 넣어 보세요.
   *[other] 마지막 기회에는 더 알아내도 쓸 데가 없어요. 모든 줄과 맞는 추측을 내세요.
}
pegs-earn = { $why ->
    [black] { $pegs }{ -eun } 자리까지 맞아서 { part-black } { $count }개예요.
    [white] { $pegs }{ -eun } 암호에 있지만 자리가 달라서 { part-white } { $count }개예요.
    [spare] 남는 { $pegs }{ -eun } 암호에 짝이 더 없어요.
   *[other] { $pegs }{ -eun } 암호에 없어요.
}
task-score = 추측을 위의 암호와 비교해 보세요. { part-black }{ -gwa } { part-white }{ -eun } 몇 개씩일까요?
task-avoid = 이 줄들을 보면 암호에 없는 { part-colour }{ -eul } 알 수 있어요. 그것을 빼고 아무 줄이나 내 보세요.
task-colours = 줄마다 표시를 세어 암호의 { part-colour }{ -eul } 찾아보세요. 순서는 상관없이 내면 돼요.
task-fit = 암호일 수 있는 추측을 하나 내 보세요. 그것이 암호라면 모든 줄의 판정이 지금과 같아야 해요.
task-open = 첫 추측을 직접 내 보세요{ $kind ->
    [digits] .
   *[other] . 한 색은 두 개, 다른 두 색은 하나씩이에요.
}
task-place = { $place }번 자리에 올 { part-colour }{ -eun } 무엇일까요? 그것을 그 자리에 놓고 아무 줄이나 내 보세요.
task-codes-left = 암호는 { $codes } 중 하나예요.
task-split = { $guesses } 중 후보마다 다른 판정을 받는 것을 내 보세요.
task-probe = 후보를 그대로 내는 것보다 더 잘 가려 주는 추측을 내 보세요.
task-last = 기회는 한 번뿐이에요. { $guesses } 중 하나를 내세요.
play-one-of = 이 문제는 { $guesses } 중에서 고르는 거예요.
opening-verdict = { $is_right ->
    [yes] { $guess }{ -eun } 후보를 { $groups }묶음으로 나눠요. 이보다 좋은 첫 추측은 없어요.
   *[other] { $guess }{ -eun } 가장 좋은 첫 추측보다 평균 { $lost }회 더 걸려요.
}
colours-wrong = 그 { part-colour }{ -i } 맞다면 { $row }번 줄의 표시는 모두 { $would }개여야 하는데, 실제로는 { $did }개예요.
one-answer-is = 답 하나는 { $code }{ -ieyo }. 직접 놓아 보고 이유를 확인하세요.
not-quite = 아쉬워요.
try-again = 다시 해 보세요.
right = 맞았어요!
lesson-done = 맞아요! { $is_last ->
    [yes] 강좌를 모두 마쳤어요. 이제 한 판 하고 복기를 읽어 보세요.
   *[other] 이 강의를 마쳤어요.
}
cannot-tell-apart = 암호가 { $codes } 중 무엇이든 { $guess }의 판정은 똑같이 { $marks }{ -ieyo }. 그래서 이들을 가려내지 못해요.
row-found = { $row }번 줄은 { $count ->
    [0] 표시가 없으니 하나도 들어 있지 않아요
   *[other] { $pegs } 덕분에 표시가 { $count }개예요
}.
nudge-probe = 후보들이 서로 다른 { part-colour }에 주목하세요. 그중 몇 개를 함께 내서 후보마다 판정이 달라지게 해 보세요.
nudge-score = 먼저 추측과 암호가 같은 자리를 세어 보세요. 그것이 { part-black }{ -ieyo }. 그다음 남은 것끼리 짝을 지으면 { part-white }{ -i } 나와요.
nudge-avoid = 표시가 하나도 없는 줄을 찾아보세요. 그 줄의 { part-colour }{ -eun } 암호에 있을까요?
nudge-colours = 표시가 없는 줄부터 보세요. 그 줄의 { part-colour }{ -eul } 다른 줄에서도 지우면, 표시를 받은 것은 무엇일까요?
nudge-fit = 1번 줄에서 시작하세요. 표시 수만큼 { part-colour }{ -eul } 남기고, 자리가 틀려야 할 것은 옮겨요. 그런 다음 그것이 암호라 치고 각 줄을 판정해 보세요.
nudge-open = { $kind ->
        [digits] 서로 다르기만 하면 어떤 숫자든 좋아요.
       *[other] 추측에 색이 몇 가지인지 세어 보세요. 같은 색 두 개와 다른 색 둘이면 세 가지예요.
}
nudge-place = 두 줄은 { $place }번 자리만 달라요. { part-black }{ -i } 더 많은 줄은 어느 쪽일까요?
nudge-split = 두 추측 중 하나를 골라 후보마다 판정해 보세요. 같은 판정을 주는 후보가 있나요?
nudge-last = 이제는 암호를 맞혀야만 이겨요. 둘 중 암호일 수 있는 것은 어느 쪽일까요?
recount-blacks = { part-black }{ -eul } 다시 세어 보세요. 추측과 암호가 같은 자리는 몇 곳인가요?
recount-whites = { part-black }{ -eun } 맞았어요. { part-white }{ -eun } 나머지끼리 짝을 지어 세는데, 암호의 { part-peg }{ -eun } 한 번씩만 써요.
tells-all-apart = { $guess }{ -eun } 후보마다 판정이 달라서, 암호를 바로 알 수 있어요.
nothing-of-this-habit = 이 버릇으로는 오늘 연습할 실수가 없어요. 실수는 두 번 잘 풀 때까지 하루에 한 번씩 돌아와요.
solve-it = 풀이 보기
solve-it-about = 암호와 풀이를 봐요. 실패로 치지 않아요
reasons = 풀이
cost-typed-puzzle = 풀이를 보여 드려요.
puzzle-looked-up = 이 퍼즐은 기록에 남지 않아요.
to-read-reasons = 풀이 보기

## Playing a friend

challenge = 도전장
duel = 맞대결
duel-about = 서로 하나씩 숨겨요
results = 결과
sheet = 문제지
sheet-about = 인쇄할 퍼즐과 정답
computer-at = 컴퓨터({ $level })
duel-between = 맞대결: { $first } 대 { $second }
challenge-from = { $first } 님의 { $is_a_duel ->
    [yes] 맞대결
   *[other] 도전장
}
duel-drawn = 맞대결은 무승부예요.
duel-won = 맞대결은 { $winner }의 승리예요!
duel-briefing = 서로 암호를 하나씩 숨기고 같은 횟수만큼 추측해요. 상대의 암호를 더 적은 횟수로 맞히면 이겨요.
duel-turn = { $player } 차례예요{ $is_last ->
    [yes] . 비길 수 있는 마지막 기회예요
   *[other] {""}
}.
duel-tally = 맞대결 전적: { $first } { $first_wins }승, { $second } { $second_wins }승{ $draws ->
    [0] {""}
   *[other] , { $draws }무
}.
duel-waits = 이제 { $player }{ -i } 맞히고 결과를 보낼 차례예요.
challenge-hiding = 암호를 숨기면 친구에게 보낼 링크가 나와요. 여러 명에게 보내도 돼요.
challenge-briefing = { $from }의 도전장이에요. { $guesses ->
    [0] 이 암호를 맞혀 보세요
   *[other] { $guesses }번보다 적은 추측으로 맞혀 보세요
}. 첫 도전만 기록돼요.
code-not-broken = 암호를 맞히지 못했어요.
code-is-hidden = 암호를 숨겼어요.
code-was = { $player }의 암호: { $secret }.
send-it-back = { $is_an_answer ->
    [yes] { $from }에게 이 링크를 보내 내 결과를 알려 주세요.
   *[other] 링크를 친구에게 보내고, 친구가 돌려보낸 링크를 열어 보세요.
}
challenge-back = 나도 도전장 보내기
cost-of-giving-up-on-a-friend = { $is_shared ->
    [yes] 맞대결이 중단되고 전적에 남지 않아요.
   *[other] 암호를 맞히지 못한 것으로 기록돼요.
}
note-challenge = 제 암호를 맞혀 보실래요?
note-beat-mine = { $guesses ->
    [0] 저는 이 암호를 못 맞혔어요. 도전해 보실래요?
   *[other] 저는 이 암호를 { $guesses }번 만에 맞혔어요. 이겨 보실래요?
}
note-result = { $guesses ->
    [0] 암호를 못 맞혔어요.
   *[other] 암호를 { $guesses }번 만에 맞혔어요.
} 제 결과예요.
note-duel = 맞대결을 신청해요. 암호를 숨기고, 제 암호를 맞혀 보세요.
note-duel-reply = 제 차례는 끝났어요. 이제 제 암호를 맞혀 보세요.
note-duel-result = 우리 맞대결의 결과예요.
how-to-open = 친구와 하기의 “받은 링크와 결과”에 붙여 { $is_from_a_page ->
    [yes] 넣으면
   *[other] 넣거나, 따옴표로 묶어 “mastermind open” 뒤에 쓰면
} 열려요.
send-this-link = 이 링크를 친구들에게 보내세요. 친구가 돌려보낸 결과 링크는 “mastermind open”으로 열어요.
no-site-is-set = 설정에 사이트가 없어서 눌러서는 열리지 않아요. 따옴표로 묶어 “mastermind open” 뒤에 쓰거나 “받은 링크와 결과”에 붙여 넣어야 해요.
link-altered = 링크가 잘렸거나 바뀌었어요. 다시 받아서 전체를 복사해 주세요.
link-of-later-version = 더 새로운 버전에서 만든 링크예요. 업데이트하거나 사이트를 새로 고친 뒤 다시 열어 주세요.
link-does-not-replay = 이 결과의 추측은 규칙대로 낼 수 없는 것이라 넣지 않았어요. 링크를 다시 받아 주세요.
link-number = { $number }번째 링크: { $error }
chat-too-long = 글이 1 MiB를 넘어요. 링크가 있는 부분만 넣어 주세요.
results-added = 결과 { $count }개를 넣었어요: { $names }
results-known = 결과 { $count }개는 이미 있거나 첫 도전이 아니라서 넣지 않았어요: { $names }
results-so-far = 결과 { $count }개
no-results-yet = 아직 결과가 없어요. 친구가 돌려보낸 링크를 열면 여기에 들어가요.
no-tables = 아직 결과가 없어요. 친구가 보낸 링크를 붙여 넣거나, 친구와 하기에서 링크를 보내 보세요.
not-broken = 실패
column-hints = 힌트
play-it-yourself = 링크를 열어 직접 해 보기
show-the-rows = 추측도 보기 (암호가 드러나요)
show-rows-question = 추측도 보기 (암호가 드러나요)
qr-code = 링크의 QR 코드
copy = 복사
print = 인쇄
to-challenge = 도전장 보내기
who-hides-it = 내는 쪽
on-this-device = 이 기기에서
their-name = 친구 이름
who-is-playing = 누가 하나요?
name-for-friends = 친구에게 보이는 이름이에요
name-of-your-own = 친구가 알아볼 수 있는 이름을 적어 주세요.
how-many-puzzles = 퍼즐 수
sheet-count = 문제지에는 퍼즐을 1개부터 { $most }개까지 넣을 수 있어요.
sheet-title = { $game } 퍼즐
sheet-aim = 각 줄은 숨은 암호에 대한 추측과 그 판정이에요. 모든 줄에 맞는 암호는 하나뿐이니 맨 아랫줄에 적으세요. 쓰이는 것: { $colours } ({ $rules }).
sheet-puzzle = { $number }번 퍼즐 (레벨 { $level })
sheet-answer = { $number }번 정답: { $code }
sheet-written = 문제지를 { $file } 파일에 썼어요. 브라우저로 열어서 인쇄하세요.
guesses-lost = 손해 본 횟수 { $guesses }
guesses-by-luck = { $is_lucky ->
        [yes] 운으로 아낀 횟수
       *[other] 운으로 잃은 횟수
    } { $guesses }

## Larger Tic-Tac-Toe

square-name = { $name }{ $is_numbered ->
        [yes] 번 칸
       *[other] {" "}칸
    }
shape = { $columns }×{ $rows } 판에서 { $line ->
        [3] 3개 잇기
        [4] 4개 잇기
        [5] 5개 잇기
       *[other] { $line }개 잇기
    }
shape-size = { $columns }×{ $rows }
in-a-row = { $line }개 잇기
gomoku = 오목
larger-aim = 가로, 세로, 대각선으로 { $line }개 이상을 이으면 이겨요.
larger-draw = 아무도 잇지 못한 채 판이 차면 무승부예요.
larger-square-help = 빈칸의 좌표를 a1부터 { $last }까지 입력해 주세요.
not-on-this-board = 이 판에 없는 칸이에요.
bad-board-size = 판의 가로와 세로는 3칸에서 15칸까지예요. 숫자 하나를 쓰거나 6x5처럼 둘을 써 주세요.
bad-board-line = 이 판에서 이기는 줄의 길이는 3칸에서 { $longest }칸까지예요.
bad-board-symbol = 칸에 쓸 수 없는 글자예요: { $symbol }. XXO/OX./O..처럼 X와 O를 쓰고, 빈칸에는 점을 써 주세요.
bad-board-rows = 판은 길이가 같은 3줄에서 15줄로 써요. 세 칸씩 세 줄이면 이렇게 써요: XXO/OX./O..
bad-board-turns = X { $x }개와 O { $o }개는 나올 수 없어요. X가 먼저 두니까 O와 개수가 같거나 하나 더 많아요.
bad-board-played-on = 나올 수 없는 판이에요. { $mark }의 줄이 완성된 뒤에도 수를 두었어요.
bad-board-over = 이미 끝난 게임이에요: { $outcome }. 판에서 표시 하나를 빼 주세요.
diagram-key = + +는 둘 곳, < >는 중요한 줄, ! !는 실수예요.
square-starts-run = { $square }부터 연달아 공격하면 이겨요. 상대는 매번 막을 수밖에 없어요.
square-stops-run = { $square }에 두어 막아 보세요. 그냥 두면 상대가 이겨요.
square-builds = 확실하지는 않지만 { $square }{ -i } 가장 좋아 보여요.
allowed-win = { $number }번째 수인 { $square } 때문에 { $opponent }에게 필승 수순이 생겼어요. { $better }{ -i } 더 나았어요.
passed-win = { $number }번째 수에서 { $mark }{ -i } { $win }에 뒀다면 반드시 이길 수 있었어요.
no-proven-fault = 패착이나 놓친 승리로 확인된 수는 없어요.
move-of-review = { $moves }수 중 { $number }번째 수, { $played }
step-through-game = 게임을 열어 한 수씩 복기하기
stands-in = { $computer }: 최선의 수를 증명하지 못해서 { $other }{ -i } 대신 뒀어요.
earlier-move = 이전 수
later-move = 다음 수
place-mark = 착수
aim-then-place = { $is_a_point ->
    [yes] 둘 자리를
   *[other] 칸을
} 고른 뒤 한 번 더 누르거나 착수를 눌러 주세요.
nudge = { $way ->
        [left] 왼쪽
        [right] 오른쪽
        [up] 위
       *[other] 아래
    }
undo-about-tictactoe = 마지막 수 무르기
undo-move = 무르기
cost-undo = 무르면 이 게임의 기록에 남아요.
no-move-to-undo = 아직 둔 수가 없어요.
moves-taken-back = 무르기 { $undos }번
solution = 양쪽이 최선을 다하면 이렇게 끝나요: { $outcome }. { $mark }{ -eun } { $square }에 두면 돼요.
not-solved = 시간 안에 풀지 못했어요. --timeout으로 시간을 늘리거나 더 작은 판을 써 주세요.
size-disagrees = 그 판의 크기는 { $board }인데 --size는 { $size }{ -ieyo }. --size를 빼 주세요.
gomoku-about = 돌 다섯 개를 먼저 잇기, 규칙은 네 가지
scoring = { $name ->
        [counts] 두 가지 개수
        [places] 자리마다 판정
       *[other] 제자리 개수만
    }
a-guess-earns = 판정 방식
settings-needs-one-of = { $names } 가운데 하나를 써 주세요.
feedback-does-not-fit = 이 규칙에서는 나올 수 없는 판정이에요: { $feedback }
blacks-alone = { $terms ->
        [pegs] 흑 { $black }
        [baseball] { $black }스트라이크
        [bulls-and-cows] { $black }불
       *[other] { $black }A
    }
mark-on-places = { $places }번 { $mark }
marks-miscounted = { $text }에는 기호가 { $marks }개인데, 암호는 { $pegs }자리예요.
counts-name-no-place = { $text }만으로는 어느 자리의 판정인지 알 수 없어요.
whites-are-not-told = { $text }: 이 규칙에서는 { part-white }{ -eul } 세지 않아요.
places-help = 왼쪽 { part-peg }부터 하나씩 적어 주세요. 제자리는 B, 자리만 틀리면 W, 없으면 -예요. 예: { $example }
blacks-help = 제자리에 있는 { part-peg }의 개수만 숫자로 입력해 주세요.
peg-is-marked = { $row }번 줄에서 { $places }번 자리의 { $colour }{ -eun } { $mark }{ -ieyo }.
peg-is-unmarked = { $row }번 줄에서 { $colour }{ -eun } 아무 표시도 받지 못했어요.
peg-is-spare = { $row }번 줄에서 다른 { $colour }{ -eun } 표시를 받았지만, { $places }번 자리에서는 받지 못했어요.
legend-no-white = 자리가 틀리면 표시 없음
tap-to-mark = 한 번 누르면 ●, 두 번 누르면 ○
none-marked = 없음
b-is-in-place = B는 제자리로 읽었어요: { $read }. 자리가 틀린 것은 W로 적어 주세요.
so-many-are-marked = 표시를 받은 것은 모두 { part-count }{ -ieyo }.

## Players, and what their records hold

contest-duel = { $game }, 사람과 맞대결: { $rules }
contest-duel-with-computer = { $game }, 컴퓨터({ $opponent })와 맞대결: { $rules }
held-records = 게임 기록 { $records }개
held-attempts = { part-attempts }
held-lessons = 마친 강의 { $count }개
held-results = 도전장·맞대결 결과 { $count }개
held-invitations = 친구에게 보낸 초대 { $count }개
held-begun = 하던 판 { $count }개
held-boards = 그 밖의 판 { $count }개의 저장 상태
held-choices = 브라우저에서 마지막으로 고른 이름이나 언어
held-bookmarks = 강의, 결과, 하던 판 등 그 밖의 진행 상황 { $count }개
import-whose = 가져온 기록의 주인: { $players }
make-them-mine = 내가 { $other }{ -ieyo }: 내 기록으로 합치기
how-to-make-them-mine = { $other } 님 본인이라면 이렇게 합칠 수 있어요: mastermind records rename { $old } { $new }
rename = 이름 바꾸기
rename-takes-names = `records rename`에는 이름 두 개만 적어 주세요. 필터와 --json은 쓸 수 없어요.
old-name = 지금 이름
new-name = 새 이름
change-my-name = 내 이름 바꾸기
merge-question = { $old } 님의 기록을 { $new } 님에게 합칠까요? 되돌릴 수 없어요.
not-merged = 바뀐 것은 없어요. { $new } 님이 이미 있으니, 합치는 데 동의하거나 다른 이름을 골라 주세요.
renamed = { $old } 님은 이제 { $new } 님이에요. 함께 옮긴 것: { $held }
no-such-player = 기록에 { $player } 님이 없어요. 플레이어 목록에서 이름을 확인해 주세요.
switch-to = { $player } 님으로 바꾸기
not-your-game = { $player } 님의 게임이에요. 이어서 하려면 그 플레이어로 바꿔 주세요.
whose-game = { $player } 님의 게임이에요.
card-left-off = 하던 곳에서 이어 하기
start-afresh = { $name }: 새로 시작
step-by-link = { $words }. 이 링크를 열어 주세요: { $link }
open-it = 열기: { $title }
link-opens = { $number }번째 링크: { $title }
link-invites = 초대 링크예요.
link-is-for = { $from }{ -i } { $to }에게 보낸 링크예요.
links-superseded = 앞선 링크 { $count }개보다 새로운 상태예요.
link-has-no-name = 이름을 고르지 않아서 링크에 이름이 없어요. 다음 게임 전에 플레이어 메뉴나 --player로 이름을 골라 주세요.
claim-duel = 내가 { $player }{ -ieyo }(다른 기기): 맞히기
play-your-side = { $title }: 내 차례 맞히기
namesake = { $name } ({ $number })
duel-undecided = { $guesses ->
    [0] 암호를 맞히지 못했어요.
   *[other] { $guesses }번 만에 맞혔어요.
} 승부는 { $other }{ -i } 맞힌 뒤에 정해져요.
duel-is-undecided = 아직 승부가 나지 않았어요.
board-is-gone = 그 게임의 판은 기록에 남아 있지 않아요. 둔 줄은 기록에서 볼 수 있어요.
allow-hints = 힌트 허용
hints-are-off = 사람끼리는 힌트가 꺼져 있어요. 쓰려면 시작할 때 힌트 허용을 고르거나 --hints를 붙여 주세요.
took-hints = { $player }{ -eun } 힌트를 { $hints }번 썼어요.
seats-duel = { $is_a_person ->
    [yes] 사람과
   *[other] 컴퓨터와
} 맞대결
todays-code-is-ready = 아직 풀지 않은 오늘의 암호가 있어요.
review-would-spoil = 아직 풀지 않은 오늘의 암호를 복기한 것이라서, 보면 암호가 드러나요.
practice-uncounted = 내 실수가 아니거나 오늘 이미 답을 본 문제라서 기록에 넣지 않아요.
site-storage-busy = 다른 탭이 기록을 쓰고 있어요. 잃은 것은 없으니 잠시 뒤에 다시 하거나 그 탭을 닫아 주세요.
no-download = 내려받기가 안 되나요?
records-as-text = 채팅 앱 안의 브라우저는 파일을 저장하지 못할 수 있어요. 기록을 글로 복사해서, 평소 쓰는 브라우저의 이 칸에 붙여 넣어 주세요.
import-text = 글에서 가져오기
text-is-not-records = 기록 전체를 복사한 글이 아니에요. 다시 복사해서 빠짐없이 붙여 넣어 주세요.
import-renamed = 그 파일에서는 { $old } 님이 다른 사람이라서, 여기 있던 { $old } 님의 이름을 파일에 맞춰 바꿨어요: { $new }
several-players = 플레이어 { $count }명
merge-in-mid-game = { $old } 님과 { $new } 님이 서로 겨루는 게임이 아직 끝나지 않았어요. 먼저 이어 하기로 끝내거나 그만둬 주세요.
is-it-yours = { $player } 이름으로 한 기록도 가져가기
game-with = { $rival } 님{ $kind ->
    [duel] 과의 맞대결
    [match] 과의 점수전
   *[other] 의 도전장
}
counts-do-not-add-up = { $text }의 개수를 모두 더하면 { $pegs }개가 되어야 해요.
all-b-is-a-win = { $text }: 모두 제자리에 있다고 읽었어요. 하나도 맞지 않았다면 되돌린 뒤 이렇게 입력해 주세요: { $none }
copy-and-go-back = 위의 글을 선택해서 복사한 다음, 아무 키나 누르면 돌아가요.
paste-has-no-place = 여기에는 붙여 넣을 수 없어요. 링크는 “받은 링크와 결과”에, 퍼즐은 “퍼즐 직접 넣기”에 붙여 넣어 주세요.
taken-for-an-aside = { $line }: 추측이 없는 줄이라 넘어갔어요.
rows-are-of-digits = 숫자 게임의 판정인데, 지금은 색 게임이에요.
if-they-are-colours = 숫자가 색 번호라면 --rules 옵션으로 그 게임을 지정해 주세요.
no-answer-under = { $rules } 규칙의 줄인데, 답이 없어요. 단서를 하나씩 확인해 주세요.
switch-rules = 규칙 바꾸기
how-to-switch-rules = 맞다면 "{ $name }"{ -eul } 골라 주세요.
would-fit-under = 혹시 이 규칙인가요? { $rules }. 그렇다면 모든 줄에 맞는 암호가 있어요: { $code }

## Rooms

race = 경주
race-of = { $time } 경주, { $number }라운드
column-seconds = 시간(초)
back-to-room = 방으로 돌아가기
room-not-connected = 방에 연결되지 않아요. 자리는 그대로 있고, 연결되면 바로 이어져요.
open-a-room = 방 만들기
room-for-all = 다 함께
room-for-two = 둘이서
room-rounds = 라운드 수
room-time-for = { $is_a_race ->
    [yes] 라운드
   *[other] 한 수
} 제한 시간
room-time = { $seconds ->
    [0] 없음
   *[other] { $is_short ->
        [yes] { $seconds }초
       *[other] { $minutes }분
    }
}
room-clock = { $is_a_race ->
    [yes] 라운드마다
   *[other] 한 수에
} { $seconds }초
room-summary = { $code }: { $title }, { $players }명
no-such-room = 그 코드의 방이 없어요. 방장에게 { $letters }글자 코드를 확인해 주세요. 닫았거나 하루 동안 쓰지 않은 방은 사라져요.
room-too-often = 요청이 너무 잦아요. { $seconds }초 뒤에 다시 해 주세요.
too-many-rooms = 방은 { $most }개까지만 만들 수 있어요. 하나를 닫거나 나중에 다시 해 주세요.
room-not-saved = 방장의 컴퓨터에 저장하지 못해서 반영하지 않았어요({ $cause }). 방장에게 알리고 다시 해 주세요.
room-worn-out = 이 방에서는 더 할 수 없어요. 새 방을 만들어 주세요.
room-needs-players = { $is_a_race ->
    [yes] 한 명
   *[other] 두 명
} 이상 들어와야 시작할 수 있어요.
room-is-closed = 이 방은 닫혔어요.
room-is-locked = 방이 잠겨 있어요. 방장에게 열어 달라고 해 주세요.
room-is-locked-now = 방이 잠겨 있어서 더 들어올 수 없어요.
room-is-full = 방이 가득 찼어요. 한 방에는 { $most }명까지 들어와요. 방장에게 방을 하나 더 만들어 달라고 해 주세요.
room-host-only = 방장만 할 수 있어요.
room-has-other-seat = 그 브라우저는 지금 { $player } 님의 자리를 쓰고 있어요.
room-seat-is-taken = 그 자리는 이미 다른 사람이 받았어요. 방장에게 다시 돌려 달라고 해 주세요.
room-not-your-turn = 아직 내 차례가 아니에요.
room-has-no-hints = 이 방에서는 힌트를 쓸 수 없어요.
room-coach-is-busy = 코치가 다른 플레이어를 돕고 있어요. 잠시 뒤에 다시 해 주세요.
room-cost-of-help = 힌트를 쓰면 결과에 표시돼요.
room-cost-of-giving-up = { $is_a_race ->
    [yes] 이 라운드는 실패로 남아요.
   *[other] 이 게임은 상대가 이겨요.
}
your-turn = 내 차례예요
room-you-win = 이겼어요!
room-wins = { $player } 님이 이겼어요.
room-gave-up = { $player } 님이 포기했어요.
room-timed-out = { $player } 님의 시간이 다 됐어요.
room-drawn = 비겼어요.
room-stopped = 게임이 중단돼서 승패가 없어요.
room-waits-for = { $players } 님을 기다리고 있어요.
room-sides = { $first }: { $x }, { $second }: { $o }
room-count = { $players ->
    [0] 아직 아무도 들어오지 않았어요.
   *[other] { $players }명이 들어와 있어요.
}
room-you-are-in = { $player } 님, 어서 오세요. { $is_host ->
    [yes] 모두 들어오면 시작해 주세요.
   *[other] 방장이 곧 게임을 시작해요.
}
room-removed-you = 방장이 이 방에서 내보냈어요.
room-claim = { $player } 자리로 돌아가기
room-hosts-page = 방장 화면
room-my-board = 내 게임판
room-play-too = 나도 참가
room-plays-next = 다음 게임 선수
room-away = 자리 비움
room-end = { $is_a_race ->
    [yes] 라운드
   *[other] 게임
} 끝내기
room-lock = 방 잠그기
room-unlock = 잠금 풀기
room-close = 방 닫기
room-closing = 이 방을 닫을까요? 닫은 방은 다시 열 수 없어요. { $is_filed ->
    [yes] 결과는 내 기록에 남아요.
   *[other] 결과도 함께 사라져요.
}
room-players-about = 휴대폰이나 브라우저를 바꾼 사람에게는 자리를 돌려주세요. 그 사람이 방에 다시 들어와 자기 이름을 고르면 돼요.
room-remove = 내보내기
room-removed = 내보냄
room-let-back-in = 다시 들이기
room-hand-back = 자리 돌려주기
room-offered = 주인을 기다리는 자리
room-let-play = 선수로 정하기
race-round = { $number }/{ $rounds }라운드
race-round-number = { $number }라운드
race-briefing = 모두 같은 암호를 풀어요. 추측 횟수가 적을수록, 같으면 빠를수록 순위가 높아요.
race-ended-first = 암호를 맞히기 전에 라운드가 끝났어요.
race-your-time = { $seconds }초 걸렸어요.
race-your-rank = 이번 라운드에서 { $players }명 중 { $rank }등이에요.
race-still-playing = { $count }명이 아직 풀고 있어요.
race-see-the-others = 다른 사람 보기
race-figures = { $guesses }번, { $seconds }초
race-next-round = 다음 라운드
race-rounds-to-come = { $to_come ->
    [0] 경주가 끝났어요.
   *[other] { $to_come }라운드가 남았어요.
}
race-totals = { $rounds }라운드까지의 합계
race-totals-about = 맞히지 못한 암호는 추측 { $guesses }번과 그 라운드의 전체 시간으로 계산해요.
race-review-of = { $rounds ->
    [1] 복기
   *[other] { $number }라운드 복기
}
race-studying = 이번 라운드에서 가장 흔한 실수를 찾고 있어요…
race-mistake = 이번 라운드에서 가장 흔한 실수: { $habit } (게임 { $games }개 중 { $count }개)
race-no-mistake = 이번 라운드의 게임 { $games }개에서는 실수가 나오지 않았어요.
rooms = 방
room = 방
room-code = 방 코드
room-enter = 방으로 가기
room-name = 이름
room-join = 참가
room-scan-or-type = QR 코드를 찍거나 이 주소로 들어와서
room-then-code = 이 코드를 입력하세요
room-other-address = 휴대폰에서 열리지 않으면 다른 주소:
time-left = 남은 시간
podium = 시상대
race-marks = 추측 { $guesses }번: { $marks }
host-needs-cookies = 이 브라우저가 자리를 기억하는 쿠키를 저장하지 않았어요. 쿠키를 허용하거나 다른 브라우저에서 링크를 열어 주세요.
host-only-local = 이 방은 방장과 같은 네트워크에서만 열려요. 같은 와이파이에 연결하거나 방장에게 --listen을 붙여 달라고 해 주세요.
host-unknown-name = 그 이름으로는 방에 들어올 수 없어요. 방장이 보여 주는 주소를 써 주세요. 프록시 뒤에서는 방장이 --url을 붙여야 해요.
host-no-network = 이 주소는 이 컴퓨터에서만 열려요. 다른 기기에서 열려면 네트워크에 연결하고 --listen을 빼거나, --url을 붙여 주세요.
host-listens-locally = 같은 네트워크에서 방에 들어올 수 있어요. 참가자는 방 말고는 아무것도 볼 수 없어요.
host-listens-at = { $address } 주소로 이 컴퓨터에 연결할 수 있으면 누구나 방에 들어올 수 있어요.
host-how-to-stop = 첫 번째 주소는 혼자만 쓰세요. Ctrl-C를 누르면 멈춰요.{ $is_saved ->
    [yes] {" "}같은 포트에서 “mastermind host”를 다시 실행하면 이어져요.
   *[other] {""}
}
host-your-page = 방장
host-for-guests = 참가자
host-two-ports = --listen과 --port의 포트가 달라요. 하나만 적어 주세요.
host-no-such-address = 이 컴퓨터에 없는 주소예요. 같은 네트워크에 열려면 이 옵션을 빼 주세요.
host-no-journal = 열려 있는 방을 { $file }에 저장할 수 없어요: { $cause }. 이 파일에는 다른 내용이 없으니 지워도 돼요. 아니면 --no-save를 붙여 주세요.
how-to-get-a-room = 방을 만들려면 같은 와이파이에 있는 컴퓨터에서 “mastermind host”를 실행하세요.
room-change-name = 이름 바꾸기
room-watching = 관전 중이에요.
room-has-hints = 힌트 허용
race-rounds = { $rounds }라운드
race-broken = { $rounds }개 중 { $broken }개 성공
room-last-chance = 암호를 맞혔어요! { $player } 님이 마지막 한 번에 맞히면 비겨요.
host-rooms-go-on = 전에 연 방 { $count }개가 아직 열려 있어요: { $codes }. 방장 화면의 로고를 누르면 방 목록이 나와요.

## Gomoku

stone-colour = { $is_black ->
    [yes] 흑
   *[other] 백
}
gomoku-rule = { $name ->
    [freestyle] 자유룰
    [standard] 고모쿠룰
    [omok] 오목룰
   *[other] 렌주룰
}
gomoku-rule-about = { $name ->
    [freestyle] 5목 이상이면 이겨요. 금수는 없어요.
    [standard] 정확히 5목이어야 이겨요. 6목은 승리가 아니에요.
    [omok] 정확히 5목이어야 이기고, 흑백 모두 3-3은 금수예요.
   *[other] 5목이면 이겨요. 흑만 3-3, 4-4, 6목이 금수예요. 백은 6목으로도 이겨요.
}
gomoku-shape = { $rule } { $side }×{ $side }
bad-gomoku-size = 오목판은 5줄에서 20줄까지예요.
point-taken = { $point }에는 이미 { $side }돌이 있어요. 빈자리를 골라 주세요.
point-forbidden = { $point }{ -eun } { $side }의 금수예요. { $stones }{ -gwa } 이어져 { $kind ->
    [double-three] 3-3이
    [double-four] 4-4가
   *[other] 장목(6목 이상)이
} 돼요.
move-forbidden = 그 자리는 금수예요.
square-traps = { $square }에 두어 4를 만들면, 막을 자리가 금수라서 상대가 막지 못해요.
usual-gomoku-rule = omok
rule = 규칙
level-master = 명인
gomoku-turns = 흑이 먼저, 선이 만나는 자리에 번갈아 둬요. 가로, 세로, 대각선 어느 쪽으로 이어도 돼요.
point-help = 빈자리의 좌표를 a1부터 { $last }까지 입력해 주세요. 한가운데는 { $centre }{ -ieyo }.
stones-key = 색이 없을 때 ●는 흑, ○는 백이에요. ( )는 마지막 수, [ ]는 고른 자리나 이긴 줄, x는 금수예요.
forbidden = 금수
forbidden-points = 금수: { $points }
best-point = 가장 좋은 수: { $point }
wins-by = { $side }의 필승 수순: { $moves }
show-the-win = 필승 수순
back-to-the-game = 실전으로
try-another-move = 다른 수 두기
move-of-win = { $side }의 필승 수순 { $moves }수 중 { $number }번째, { $played }
game-stops-here = 대국은 여기까지예요.
from-given-moves = 주어진 수순에서 이어 둔 대국
contest-on-a-grid = { $game }, 상대: { $opponent }
review-of-a-grid = 게임 { $id }{ -eun } { $game } 대국이라 이 수치가 없어요. 복기는 다음 명령으로 볼 수 있어요: records show { $id }
pasted-game = 기보를 붙여 넣거나 파일로 열어요
game-notations = h8 h7 i7 같은 수순, 또는 SGF나 PSQ
open-a-file = 파일 열기
who-moves-next = 다음 수를 둘 쪽
to-share = 공유
share-game = 이 대국 공유하기
share-game-briefly = 친구가 이어 둘 수 있는 링크
share-game-about = 이 링크를 열면 여기서부터 이어 둘 수 있고, 끝난 대국이면 복기할 수 있어요.
shared-game = 오목: { $shape }, { $moves }수
download-as = { $format } 파일로 내려받기
copy-as = { $format } 형식으로 복사
game-has-no-moves = 수순이 없어요. h8 h7 i7 같은 수순이나 SGF, PSQ를 넣어 주세요.
game-too-long = 한도인 { $most } KiB보다 길어요. 해설을 빼고 한 판만 넣어 주세요.
game-file-unreadable = 파일을 읽을 수 없어요({ $cause }). 기보 파일의 경로를 적어 주세요.
move-is-no-point = { $number }번째 수 { $text }: 좌표가 아니에요. h8처럼 열과 행을 적어 주세요.
move-is-off-the-board = { $number }번째 수 { $text }: { $side }×{ $side } 판을 벗어나요. 수를 고치거나 더 큰 판을 골라 주세요.
move-is-after-the-end = { $number }번째 수 { $text }: 이미 대국이 끝난 뒤예요. 그 수를 빼거나 다른 규칙을 골라 주세요.
move-is-out-of-turn = { $number }번째 수 { $text }: { $side }{ -i } 둘 차례예요. 흑과 백이 번갈아 둬야 해요.
move-is-refused = { $number }번째 수: { $reason }
sgf-is-damaged = SGF가 { $number }번째 수나 그 앞에서 잘렸거나 손상됐어요. ( 부터 ) 까지 전체를 넣어 주세요.
sgf-of-another-game = 오목이 아닌 게임의 SGF예요. GM[4]로 된 오목 기보를 넣어 주세요.
sgf-too-many-moves = SGF의 수가 { $most }개를 넘어요. 변화도를 빼고 한 판만 넣어 주세요.
sgf-is-for-gomoku = 게임 { $id }의 종류는 { $game }인데, SGF는 오목만 돼요. --sgf를 빼 주세요.
sgf-or-json = --sgf와 --json 중 하나만 써 주세요.
sgf-edits-the-board = 그 SGF는 대국 도중에 돌을 더하거나 치워요. 번갈아 둔 수만 있는 기보를 넣어 주세요.
series-from-the-end = 이미 끝난 대국이라 이어서 둘 수 없어요. 마지막 수를 빼거나 --analyse 옵션을 써 주세요.
gomoku-fouls = 열린 3은 한 수 더 두면 양쪽이 트인 4가 되는 모양이에요. 금수 자리에는 ×가 표시되고, 그 자리를 고르면 이유가 나와요.
no-such-point = 이 판에 없는 자리예요.
every-move-loses = 상대가 최선으로 두면 어디에 두어도 져요.
stone-number = { $number }번째 수

## The rating, the daily puzzle and the rush

rating-moves = 현재 레이팅: { $rating } ({ $change })
rating-chart-key = 레이팅 변화 (최저 { $lowest }, 최고 { $highest })
card-streak = { $days }일 연속
share-skill = 실력 { $skill }% · 운 { $luck }
daily-puzzle = 오늘의 퍼즐
daily-puzzle-about = 하루에 하나, 모두에게 같은 퍼즐
daily-puzzle-level = 오늘은 레벨 { $level } (최고 5)
daily-puzzle-done = { $is_solved ->
        [yes] 오늘 퍼즐을 풀었어요
       *[no] 오늘 퍼즐은 끝났어요
}
daily-puzzle-heading = { $title } 퍼즐 { $date } { $stars }
daily-puzzle-result = { $grade ->
        [clean] 힌트 없이 한 번에 풀었어요
        [helped] 풀었어요 · 힌트 { $hints }번 · 오답 { $wrong }번
       *[missed] 풀지 못했어요
}
rush = 퍼즐 러시
rush-about = 3분 동안 퍼즐 최대한 많이 풀기
rush-briefing = 모든 줄에 맞는 단 하나의 암호를 찾으세요. 퍼즐은 쉽게 시작해서 점점 어려워져요. 답은 퍼즐마다 한 번만 낼 수 있고, 틀리면 { $penalty }초가 줄어요. 화면을 떠나도 시간은 흘러요.
pointer-rush = 답을 입력해 주세요. 끝내려면 "그만"을 입력해 주세요.
rush-verdict = { $is_right ->
        [yes] 맞았어요!
       *[no] 틀려서 { $penalty }초가 줄었어요.
} 지금까지 푼 퍼즐은 { $solved }개예요.
time-is-up = 시간이 다 됐어요.
rush-score = { $solved ->
    [0] 푼 퍼즐이 없어요.
   *[other] 퍼즐 { $solved }개를 풀었어요.
}
rush-best = 내 최고 기록은 { $best }개예요.
rush-new-best = 내 최고 기록이에요!
rush-record = 퍼즐 러시 최고 기록: { $seconds }초에 { $solved }개 ({ $rules })
rush-miss = 틀린 { $number }번 퍼즐
rush-has-no-help = 퍼즐 러시에는 힌트가 없어요. 풀이는 끝난 뒤에 볼 수 있어요.
cost-rush = 러시가 지금 끝나고, 지금까지의 점수가 기록돼요.
held-rushes = 퍼즐 러시 { $count }판
room-rush-about = 3분 동안 모두가 같은 퍼즐을 풀어요
rush-others-play-on = 모두의 시간이 끝나면 순위와 풀이가 나와요.
rush-status = { $is_over ->
        [yes] 러시가 끝났어요.
       *[no] 러시가 진행 중이에요.
} 많이 풀수록, 같으면 적게 틀릴수록 순위가 높아요.
rush-figures = { $solved }개 해결
column-solved = 푼 개수
column-wrong = 오답
rush-last-answer = 마지막 퍼즐의 암호는 { $answer }{ -ieyo }.
on-this-device-about = 번갈아 가며 함께 해요
live = 방에서 실시간으로
live-about = 각자 휴대폰으로. 둘이서도, 학급 전체도
by-a-link = 링크로
by-a-link-about = 도전장이나 맞대결을 보내 아무 때나 해요
links-and-results = 받은 링크와 결과
links-and-results-about = 친구가 보낸 링크를 열고 순위를 봐요
typed-links = 링크 열기, 결과
typed-challenge = 도전장
typed-own-puzzle = 맞춤 퍼즐, 문제 직접 넣기
afresh = 새로 시작
link-note = 붙여 넣기{ $has_results ->
    [yes] . 비워 두면 지금까지의 결과
   *[other] {""}
}
which-game = 게임
which-position = 시작 방법
what-to-send = 보낼 것
my-code = 내 암호
my-code-about = 내가 숨기고 친구들이 맞혀요
drawn-code = 다 같이 풀기
drawn-code-about = 컴퓨터가 숨기니 나도 맞혀요
rounds-about = { $rounds ->
    [1] 맞대결
   *[other] 점수전 { $games }판
}
rounds-note = { $rounds ->
    [1] 서로 암호를 숨기고, 먼저 맞히면 이겨요.
   *[other] 라운드마다 한 번씩 암호를 숨기고, 상대가 추측한 횟수만큼 점수를 얻어요.
}
rooms-are = 방에서는 학급 전체가 겨루거나 둘이서 게임을 해요. 각자 자기 휴대폰으로 동시에 해요.
how-to-join-a-room = 참가하려면 방장 화면의 QR 코드를 찍거나 거기 나온 주소를 입력하세요.
rooms-use-the-network = 방을 만들면 같은 와이파이의 휴대폰이 들어올 수 있어요. 이 컴퓨터에서 방 말고는 아무것도 볼 수 없어요.
host-a-room = 방 만들기
rooms-are-served = 방장 화면에서 게임을 고르세요. 그 주소는 혼자만 쓰세요. 방에는 이 프로그램이 켜져 있는 동안 들어올 수 있어요.
host-page = 방장 화면
original-box = 오리지널 보드게임
how-many-colours = 색 가짓수
how-many-digits = 숫자 가짓수
no-second-player = 같은 규칙으로 랭크 게임을 한 플레이어가 둘 이상이면 순위표가 나와요. 내 성적은 통계에서 볼 수 있어요.
games-drawn = 무승부는 { $drawn }판이에요.
best-game = 가장 빠를 때는 { $guesses }번 만에 맞혔어요.
longest-streak = 가장 긴 연승은 { $longest }판이에요.
board-help = 힌트
board-help-about = 실마리, 그 이유, 게임에서는 추천 추측까지 차례로
help-gives-next = 힌트를 또 누르면 { $step }{ -i } 나와요.
step-nudge = 실마리
step-reason = 그 이유
step-best-guess = 추천 추측
step-more = 다음 추리
step-line = 설명 { $lines }개 중 { $number }번째
tools = 도구
whole-review = 전체 복기
guess-figures = { $number }번째 추측: 후보 { $codes }개, 손해 { $lost }, 운 { $luck }.
legend-lost = 손해는 최선의 추측을 냈을 때보다 평균 몇 번 더 걸리는지를 뜻해요.
change-briefly = 설정
friend-sets-out-secret = 친구가 암호를 놓고 숨기게 해 주세요. 화면에는 보이지 않아요.
grid-won-by = { $is_the_player ->
    [yes] 이겼어요!
   *[other] 컴퓨터가 이겼어요.
}
open-the-link = 링크 열기
step-conclusion = 그 줄에서 알 수 있는 것
no-guess-lost = 손해 없음
game-so-far = 기보
play-on-from-it = 이어 두기
guesses-allowed = 기회
guess-needs-rule = { $guess }{ -eun } 지금 규칙으로는 낼 수 없어요. { $rule }{ -eul } 허용하는 게임인가요?
would-fit-with = { $rule }{ -eul } 허용하는 게임인가요? 그렇다면 { $code }{ -i } 모든 줄에 맞아요.
rooms-have-no-network = 이 컴퓨터가 네트워크에 연결되어 있지 않아서 아직 아무도 참가할 수 없어요.
daily-is-unfinished = 이 오늘의 암호를 아직 끝내지 않았는데, 컴퓨터가 풀면 답이 드러나요. 먼저 `mastermind resume`으로 끝내 주세요.
host-port-has-rooms = 이 컴퓨터의 다른 방장 프로그램이 { $port }번 포트의 방을 쓰고 있어요. 그 프로그램을 끄거나 다른 --port를 지정해 주세요.
only-its-own-downloads = 다른 사이트에서는 기록을 내려받을 수 없어요. 기록 화면에서 내려받아 주세요.
