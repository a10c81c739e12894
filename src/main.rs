fn main() -> std::process::ExitCode {
    spillway::run()
}
