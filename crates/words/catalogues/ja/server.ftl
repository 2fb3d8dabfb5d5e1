server-unknown-game = そのコードの対局はありません。コードは英数字6文字です。
server-unavailable = 現在、サーバーが対局を保存できません。対局は失われていませんので、少し待ってからお試しください。
server-internal = サーバーで問題が起きました。
server-damaged-game = この対局の記録は壊れています。
server-no-route = APIにそのルートはありません。一覧は /api/openapi.json にあります。
server-wrong-method = このルートは{ $method }を受け付けません。
server-no-token = 席のトークンが必要です。"Authorization: Bearer TOKEN"の形で送ってください。
server-not-signed-in = ログインしていません。
server-account-needed = アカウントが必要です。名前とパスワードを決めるだけで、これまでの記録はすべて引き継がれます。
server-foreign-origin = 別のサイトからのリクエストのため、受け付けませんでした。
server-needs-upgrade = このルートはWebSocketなので、アップグレードが必要です。

server-too-many =
    { $what ->
        [games] お使いのアドレスからの新しい対局が多すぎます。上限は連続{ $burst }回、その後は毎分{ $rate }回です。
        [guests] お使いのアドレスからの新しいゲストが多すぎます。上限は連続{ $burst }回、その後は毎分{ $rate }回です。
        [accounts] お使いのアドレスからの新規登録が多すぎます。上限は連続{ $burst }回、その後は毎分{ $rate }回です。
        [studies] お使いのアドレスからの研究ノートの作成が多すぎます。上限は連続{ $burst }回、その後は毎分{ $rate }回です。
        [seeks] 募集と申し込みが多すぎます。上限は連続{ $burst }回、その後は毎分{ $rate }回です。
        [saves] 記録の保存が多すぎます。上限は連続{ $burst }回、その後は毎分{ $rate }回です。
        [exports] データのダウンロードが多すぎます。上限は連続{ $burst }回、その後は毎分{ $rate }回です。
        [rematches] 再戦が多すぎます。上限は連続{ $burst }回、その後は毎分{ $rate }回です。
        [codes] お使いのアドレスからの部屋コードの間違いが多すぎます。上限は連続{ $burst }回、その後は毎分{ $rate }回です。
       *[requests] お使いのアドレスからのリクエストが多すぎます。上限は連続{ $burst }回、その後は毎分{ $rate }回です。
    }
server-address-sockets = お使いのアドレスからの同時接続数が、上限の{ $most }に達しています。
server-all-sockets = サーバーの同時接続数が、上限の{ $most }に達しています。

server-body-cut-off = リクエストの本文が途中で切れています。
server-body-too-large = リクエストの本文が上限の{ $kib } KiBを超えています。
server-body-too-slow = リクエストの本文が{ $seconds }秒以内に届きませんでした。
server-not-an-object = リクエストの本文はJSONオブジェクトにしてください。
server-not-json = リクエストが正しいJSONではありません。{ $line }行目の{ $column }文字目を確かめてください。
server-field-unusable = "{ $field }"の値は使えません。
server-field-choice = "{ $field }"は{ $choices }にしてください。
server-field-object = "{ $field }"は、フィールド{ $fields }を持つオブジェクトにしてください。
server-field-list = "{ $field }"はリストにしてください。
server-field-text = "{ $field }"は文字列にしてください。
server-field-flag = "{ $field }"はtrueかfalseにしてください。
server-field-number = "{ $field }"は数値にしてください。
server-field-whole = "{ $field }"は{ $least }から{ $most }までの整数にしてください。
server-parameter-twice = URLで"{ $name }"が重複しています。
server-parameter-unusable = URLのパラメーターが足りないか、使えない値です。

## Each is cut off at 123 bytes, which is 41 Japanese characters.

server-socket-restart = サーバーを再起動しています。
server-socket-reopen = 接続し直してください。
server-socket-players-only = お使いのアドレスが上限に達したため、今は対局者だけが接続できます。
server-socket-too-many = メッセージは{ $seconds }秒間に{ $most }件までです。
server-socket-too-large = メッセージは1 KiB以内のテキストにしてください。
server-socket-unreadable = トークン、着手、pingのいずれかを送ってください。
server-socket-database = データベースが応答しません。
