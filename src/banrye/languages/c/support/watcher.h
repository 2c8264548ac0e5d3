// The functions that common/repair/watching.py asks for. The word `int` is often a macro.
#include <stdarg.h>
#if defined __cplusplus && defined BANRYE_COUT
#include <iostream>
#endif
static long banrye_runs[MOST_POINTS], banrye_noted[MOST_POINTS], banrye_marks;

static signed banrye_shut(void) { return printf("\005"), fflush(stdout), 0; }

__attribute__((noinline)) static signed banrye_open(signed number) {
    signed point = number / 2, is_shown = (banrye_runs[point] += 1 - number % 2) <= MOST_RUNS;
    if (banrye_on[SITES - 1]) return 0;
    if (!is_shown && banrye_noted[point] == banrye_marks) return 0;
#if defined __cplusplus && defined BANRYE_COUT
    std::cout.flush();
#endif
    printf("\004%d", number);
    if (is_shown) return ++banrye_marks, 1;
    banrye_noted[point] = banrye_marks;
    return printf("?"), banrye_shut();
}

static signed banrye_turns(signed point) { return banrye_runs[point] * MOST_POINTS + point == banrye_on[SITES - 1]; }

__attribute__((noinline)) static signed banrye_put_as(const char *form, ...) {
    va_list values;
    va_start(values, form);
    printf("\006"), vprintf(form, values);
    va_end(values);
    return 1;
}

#define BANRYE_FORMS(EACH) \
    EACH(char, "'%d") EACH(short, "%d") EACH(signed, "%d") EACH(long, "%ld") EACH(long long, "%lld") \
    EACH(unsigned, "%u") EACH(unsigned long, "%lu") EACH(unsigned long long, "%llu") \
    EACH(float, "%.9g") EACH(double, "%.17g") EACH(long double, "%.17Lg")

#ifdef __cplusplus
#define BANRYE_OVERLOAD(type, form) static inline signed banrye_put(type value) { return banrye_put_as(form, value); }
BANRYE_FORMS(BANRYE_OVERLOAD)
static inline signed banrye_put(bool value) { return banrye_put_as(value ? "true" : "false"); }
template <class T> static signed banrye_put(const T &) { return banrye_put_as(""); }
#if defined _GLIBCXX_STRING || defined _LIBCPP_STRING
static inline signed banrye_put(const std::string &text) {
    return banrye_put_as(text.size() <= 40 && text.find('\0') > 40 ? "\"%s\"" : "", text.c_str());
}
#endif
#else
#define BANRYE_CHOICE(type, form) type: form,
#define banrye_put(value) banrye_put_as(_Generic(value, BANRYE_FORMS(BANRYE_CHOICE) _Bool: "%d", default: ""), value)
#endif
