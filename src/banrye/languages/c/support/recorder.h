// Goes into a validator, whose reads then pass through `banrye_read`. If the input starts with
// the byte 0x1e, each read is printed before it happens: a line of its site and its arguments, with tabs.
#include <cstdio>
#include <string>
#include <type_traits>
#include <unistd.h>

static const bool banrye_recording = [] {
    char first = 0;
    if (pread(0, &first, 1, 0) != 1 || first != 0x1e) return false;
    lseek(0, 1, SEEK_SET);
    std::setvbuf(stdout, nullptr, _IOLBF, 1 << 12);  // it may leave by _Exit
    return true;
}();

static void banrye_print(const std::string &text, int) {
    std::putchar('"');
    for (unsigned char letter : text) std::printf("%02x", letter);
}

static void banrye_print(const char *text, int) { banrye_print(std::string(text), 0); }

template <class Number>
static typename std::enable_if<std::is_arithmetic<Number>::value>::type banrye_print(Number number, int) {
    if (std::is_floating_point<Number>::value) std::printf("%.15g", static_cast<double>(number));
    else if (std::is_signed<Number>::value) std::printf("%lld", static_cast<long long>(number));
    else std::printf("%llu", static_cast<unsigned long long>(number));
}

template <class Wrapped>
static typename std::enable_if<std::is_class<Wrapped>::value && std::is_convertible<Wrapped, long long>::value>::type
banrye_print(const Wrapped &number, int) {
    std::printf("%lld", static_cast<long long>(number));
}

template <class Pattern>
static auto banrye_print(const Pattern &compiled, int) -> decltype(compiled.src(), void()) {
    banrye_print(compiled.src(), 0);
}

template <class Other>
static void banrye_print(const Other &, long) {
    std::putchar('"');
}

template <class Read, class... Arguments>
static auto banrye_read(int site, Read read, const Arguments &...arguments) {
    if (banrye_recording) {
        std::printf("\nbanrye %d", site);
        int in_order[] = {0, (std::putchar('\t'), banrye_print(arguments, 0), 0)...};
        (void)in_order;
        std::putchar('\n');
    }
    return read(arguments...);
}

// Printed after it happens, with its place in the input, so that neighbours can be joined into a word.
static inline char banrye_character(int site, char letter) {
    if (banrye_recording && letter > ' ') std::printf("\nbanrye %d\t%ld\n", site, std::ftell(stdin));
    return letter;
}
