#include <enumbridge/miopen.hpp>

#include "check.hpp"

#if __has_include(<boost/any.hpp>)
#include <boost/any.hpp>

int main() {
    using namespace enumbridge::miopen;
    CHECK_EQUAL(format_any(boost::any(std::string("abc"))), "abc");
    CHECK_EQUAL(format_any(boost::any(ActivationMode::miopenActivationRELU)), "3");
    CHECK_EQUAL(format_any(boost::any(1.5)), "Unsupported any type: d");
}
#else
int main() { return skipped; }
#endif
