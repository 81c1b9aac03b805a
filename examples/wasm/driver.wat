;; Makes a WASI command of the bare module. For each line of standard input it prints the key, or with any argument the
;; clean URL, or else -1 or -2. Its lines must be under 512 KiB. Binaryen links the two:
;;
;;   wasm-merge keys.wasm urlwash driver.wat driver --output command.wasm \
;;     --enable-simd --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int
;;   wasmer run command.wasm < links.txt
(module
  (import "wasi_snapshot_preview1" "args_sizes_get" (func $args_sizes_get (param i32 i32) (result i32)))
  (import "wasi_snapshot_preview1" "fd_read" (func $fd_read (param i32 i32 i32 i32) (result i32)))
  (import "wasi_snapshot_preview1" "fd_write" (func $fd_write (param i32 i32 i32 i32) (result i32)))
  (import "urlwash" "memory" (memory 1))
  (import "urlwash" "reserve" (func $reserve (param i32) (result i32)))
  (import "urlwash" "clean" (func $clean (param i32) (result i32)))
  (import "urlwash" "key" (func $key (param i32) (result i32)))
  (import "urlwash" "answer" (func $answer (result i32)))

  ;; WASI reaches only the module's memory, so the driver reserves 2 MiB of it once, and uses a quarter for each of these.
  (global $QUARTER i32 (i32.const 0x80000))
  (global $url (mut i32) (i32.const 0))
  (global $input (mut i32) (i32.const 0))
  (global $output (mut i32) (i32.const 0))
  ;; An iovec at 0, the counts that WASI gives back at 8 and 12, and a character at 16.
  (global $words (mut i32) (i32.const 0))
  (global $outputLength (mut i32) (i32.const 0))

  (func $iovec (param $at i32) (param $length i32) (result i32)
    (i32.store (global.get $words) (local.get $at))
    (i32.store offset=4 (global.get $words) (local.get $length))
    (global.get $words))

  (func $word (param $offset i32) (result i32) (i32.add (global.get $words) (local.get $offset)))

  ;; Gives how much it has read, which is 0 at the end.
  (func $read (param $at i32) (param $length i32) (result i32)
    (if (i32.eqz (local.get $length)) (then (unreachable)))
    (if (call $fd_read (i32.const 0) (call $iovec (local.get $at) (local.get $length)) (i32.const 1) (call $word (i32.const 8)))
      (then (unreachable)))
    (i32.load offset=8 (global.get $words)))

  (func $write (param $at i32) (param $length i32)
    (loop $more
      (if (call $fd_write (i32.const 1) (call $iovec (local.get $at) (local.get $length)) (i32.const 1) (call $word (i32.const 8)))
        (then (unreachable)))
      (local.set $at (i32.add (local.get $at) (i32.load offset=8 (global.get $words))))
      (br_if $more (local.tee $length (i32.sub (local.get $length) (i32.load offset=8 (global.get $words)))))))

  (func $flush
    (call $write (global.get $output) (global.get $outputLength))
    (global.set $outputLength (i32.const 0)))

  (func $print (param $at i32) (param $length i32)
    (if (i32.gt_u (i32.add (global.get $outputLength) (local.get $length)) (global.get $QUARTER))
      (then (call $flush) (call $write (local.get $at) (local.get $length)) (return)))
    (memory.copy (i32.add (global.get $output) (global.get $outputLength)) (local.get $at) (local.get $length))
    (global.set $outputLength (i32.add (global.get $outputLength) (local.get $length))))

  (func $printCharacter (param $character i32)
    (i32.store8 offset=16 (global.get $words) (local.get $character))
    (call $print (call $word (i32.const 16)) (i32.const 1)))

  ;; The calling convention: write the URL at the reserved address, call with its length, and read the answer.
  (func $printAnswer (param $line i32) (param $length i32) (param $cleans i32)
    (memory.copy (global.get $url) (local.get $line) (local.get $length))
    (local.set $length
      (if (result i32) (local.get $cleans)
        (then (call $clean (local.get $length)))
        (else (call $key (local.get $length)))))
    (if (i32.ge_s (local.get $length) (i32.const 0))
      (then (call $print (call $answer) (local.get $length)))
      (else
        (call $printCharacter (i32.const 0x2d))
        (call $printCharacter (i32.sub (i32.const 0x30) (local.get $length)))))
    (call $printCharacter (i32.const 0x0a)))

  ;; Where the next line feed is, or some place from $end on.
  (func $lineEnd (param $at i32) (param $end i32) (result i32)
    (local $hits i32)
    (loop $next
      (local.set $hits (i8x16.bitmask (i8x16.eq (v128.load (local.get $at)) (i8x16.splat (i32.const 0x0a)))))
      (if (local.get $hits) (then (return (i32.add (local.get $at) (i32.ctz (local.get $hits))))))
      (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $end))))
    (local.get $end))

  (func (export "_start")
    (local $cleans i32) (local $line i32) (local $lineEnd i32) (local $end i32) (local $rest i32) (local $count i32)
    (global.set $url (call $reserve (i32.mul (global.get $QUARTER) (i32.const 4))))
    (global.set $input (i32.add (global.get $url) (global.get $QUARTER)))
    (global.set $output (i32.add (global.get $input) (global.get $QUARTER)))
    (global.set $words (i32.add (global.get $output) (global.get $QUARTER)))
    (drop (call $args_sizes_get (call $word (i32.const 8)) (call $word (i32.const 12))))
    (local.set $cleans (i32.gt_u (i32.load offset=8 (global.get $words)) (i32.const 1)))
    (loop $chunk
      (local.set $line (global.get $input))
      (local.set $end (i32.add (local.get $line) (local.get $rest)))
      (local.set $count (call $read (local.get $end) (i32.sub (global.get $output) (local.get $end))))
      (local.set $end (i32.add (local.get $end) (local.get $count)))
      (loop $next
        (local.set $lineEnd (call $lineEnd (local.get $line) (local.get $end)))
        (if (i32.lt_u (local.get $lineEnd) (local.get $end))
          (then
            (call $printAnswer (local.get $line) (i32.sub (local.get $lineEnd) (local.get $line)) (local.get $cleans))
            (local.set $line (i32.add (local.get $lineEnd) (i32.const 1)))
            (br $next))))
      (local.set $rest (i32.sub (local.get $end) (local.get $line)))
      (memory.copy (global.get $input) (local.get $line) (local.get $rest))
      (br_if $chunk (local.get $count)))
    (if (local.get $rest) (then (call $printAnswer (global.get $input) (local.get $rest) (local.get $cleans))))
    (call $flush)))
