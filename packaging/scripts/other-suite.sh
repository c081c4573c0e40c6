# shellcheck shell=bash
# Downloads from a Debian suite without changing the system's own packages or lists. Source it from a script.

# The mirror that this machine uses for Debian's own packages.
debian_mirror() {
    # shellcheck disable=SC2016
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Component: main' | head -n 1
}

# use_suite FOLDER TYPE SUITE keeps apt's state in FOLDER. TYPE is deb or deb-src. Then call suite_apt as apt-get.
use_suite() {
    suite_state=$1
    mkdir -p "$suite_state"/{lists/partial,cache/archives/partial,none}
    : >"$suite_state/status"
    echo "$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_mirror) $3 main" >"$suite_state/sources.list"
    suite_apt update --error-on=any
}

suite_apt() {
    apt-get -qq -o Dir::Etc::sourcelist="$suite_state/sources.list" -o Dir::Etc::sourceparts="$suite_state/none" \
        -o Dir::State::lists="$suite_state/lists" -o Dir::State::status="$suite_state/status" \
        -o Dir::Cache="$suite_state/cache" -o Debug::NoLocking=1 -o APT::Sandbox::User="$(id -un)" "$@"
}
