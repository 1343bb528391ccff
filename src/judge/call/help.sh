# --help. The lists that grow, of languages and of problems, have lines of their own at its end.

print_help() {
  local languages='' checked problems='' at name
  checked=$(languages_with_checks)
  for at in "${!language_names[@]}"; do
    if ((at > 0)); then # The first is an executable.
      languages+="${languages:+,} .${language_all_endings[at]%% *} (${language_seconds[at]} s)"
    fi
  done
  for name in "${problem_names[@]}"; do
    read_judges "$name" ''
    problems+=" $name"
    if ((${#problem_judges[@]} > 0)); then
      problems+=" (JUDGE: ${problem_judges[*]})"
    fi
  done
  translated "\
./run_tests.sh              judge every problem's own solution
./run_tests.sh NAME         judge one: src/bin/NAME.rs, or else its reference
./run_tests.sh NAME FILE    judge yours: a source file, or an executable
./run_tests.sh FILE --run   build it and run it once, on input that you give

  --case CASE             run only that case, and show its standard error
  --fail-fast             stop at the first failure
  --debug                 build with checks that name the faulty line
  --judge JUDGE           use the format of another online judge
  --stress N              run N generated cases, and save the first failure
  --time-limit SECONDS    default: the problem's own, or else the language's
  --memory-limit MIB      default: 256; the stack may use it too
  CC, CXX, PYTHON         variables that name the tools, with any flags

Time is CPU time, or elapsed time where that is less. A program that only waits
is stopped at about four times the limit.
Verdicts: AC accepted, WA wrong answer, RE runtime error, CE compile error,
          TLE, MLE, OLE time, memory, output limit exceeded, ?? not judged.
Exit code: 0 all passed, 1 something failed, 2 a wrong call or no way to judge.
Languages:$languages
--debug checks $checked
Problems:$problems
" zh: "\
./run_tests.sh              评测每道题自带的解答
./run_tests.sh 题目名       评测 src/bin/题目名.rs，没有则评测参考程序
./run_tests.sh 题目名 文件  评测你的源文件或可执行文件
./run_tests.sh 文件 --run   编译并运行一次，自己输入数据，不评测

  --case 测试点           只跑这一个测试点，并显示调试输出（stderr）
  --fail-fast             第一次失败就停下
  --debug                 编译时加上检查，指出出错的行号
  --judge JUDGE           按另一个 OJ 的格式评测
  --stress N              对拍 N 组数据，把第一组出错的存为测试点
  --time-limit 秒数       默认用题目的时限，没有则按语言，见下
  --memory-limit MIB      默认 256；栈也可以用到这么多
  CC, CXX, PYTHON         环境变量，用来指定编译器或解释器，可以带参数

计时取 CPU 时间和实际用时中较小的一个。只等待、不计算的程序在约 4 倍时限时终止。
结果：AC 通过，WA 答案错误，RE 运行错误，CE 编译错误，TLE 超时，
      MLE 内存超限，OLE 输出超限，?? 无法判定。
退出码：0 全部通过，1 有失败，2 命令写错或无法评测。
语言和默认时限：$languages
--debug 适用于 $checked
题目：$problems
"
}
