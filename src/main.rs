fn main() -> std::process::ExitCode {
    kaleidos::run(wild::args_os())
}
