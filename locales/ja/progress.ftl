### Model-translated; not yet reviewed by a person.

error-progress-row = 問題の行には、ID、レーティング、時刻、true または false の順で始まる値が、4個、5個、8個のいずれか必要です。
