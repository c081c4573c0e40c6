#include "sim/net/Messages.h"

#include "sim/core/Text.h"

#include <cmath>

namespace glacis {

namespace {

template <typename Value, template <typename...> typename Kind>
constexpr bool isOfKind = false;
template <template <typename...> typename Kind, typename... Parts>
constexpr bool isOfKind<Kind<Parts...>, Kind> = true;

/// Numbers are little-endian. A length has seven bits in each byte. An optional or a variant begins with a byte.
class PacketWriter {
public:
    Bytes bytes;

    template <typename Value>
    void put(Value& value) {
        if constexpr (std::is_arithmetic_v<Value>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (std::is_same_v<Value, std::string>) {
            putLength(value.size());
            bytes += value;
        } else if constexpr (isOfKind<Value, std::vector>) {
            putLength(value.size());
            std::ranges::for_each(value, [&](auto& item) { put(item); });
        } else if constexpr (isOfKind<Value, std::optional>) {
            putLength(value ? 1 : 0);
            if (value) {
                put(*value);
            }
        } else if constexpr (isOfKind<Value, std::variant>) {
            putLength(value.index());
            std::visit([&](auto& held) { put(held); }, value);
        } else if constexpr (requires { value.members(); }) {
            std::apply([&](auto&... members) { (put(members), ...); }, value.members());
        } else if constexpr (!std::is_same_v<Value, std::monostate>) {
            std::apply([&](auto&... parts) { (put(parts), ...); }, value);
        }
    }

private:
    void putLength(std::size_t length) {
        for (; length >= 128; length >>= 7U) {
            bytes += static_cast<char>(length | 128U);
        }
        bytes += static_cast<char>(length);
    }
};

/// It allocates only for what it has read, and so never for a length that a packet merely claims.
class PacketReader {
public:
    explicit PacketReader(std::string_view bytes) : rest_(bytes) {}

    bool isWhole() const { return isSound_ && rest_.empty(); }

    template <typename Value>
    void take(Value& value) {
        if constexpr (std::is_arithmetic_v<Value>) {
            std::ranges::copy(takeBytes(sizeof value), reinterpret_cast<char*>(&value));
            isSound_ = isSound_ && std::isfinite(static_cast<double>(value));
        } else if constexpr (std::is_same_v<Value, std::string>) {
            value = takeBytes(takeLength(rest_.size()));
        } else if constexpr (isOfKind<Value, std::vector>) {
            for (std::size_t left = takeLength(std::min(rest_.size(), longestList)); left > 0 && isSound_; --left) {
                take(value.emplace_back());
            }
        } else if constexpr (isOfKind<Value, std::optional>) {
            if (takeLength(1) == 1) {
                take(value.emplace());
            }
        } else if constexpr (isOfKind<Value, std::variant>) {
            takeKind(value, takeLength(std::variant_size_v<Value> - 1),
                     std::make_index_sequence<std::variant_size_v<Value>>());
        } else if constexpr (requires { value.members(); }) {
            std::apply([&](auto&... members) { (take(members), ...); }, value.members());
        } else if constexpr (!std::is_same_v<Value, std::monostate>) {
            std::apply([&](auto&... parts) { (take(parts), ...); }, value);
        }
    }

private:
    static constexpr std::size_t longestList = 100'000;

    template <typename Variant, std::size_t... Kinds>
    void takeKind(Variant& value, std::size_t kind, std::index_sequence<Kinds...> /*kinds*/) {
        ((kind == Kinds ? take(value.template emplace<Kinds>()) : void()), ...);
    }

    std::string_view takeBytes(std::size_t count) {
        isSound_ = isSound_ && count <= rest_.size();
        const std::string_view taken = rest_.substr(0, isSound_ ? count : 0);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::size_t takeLength(std::size_t most) {
        std::size_t length = 0;
        std::uint8_t byte = 128;
        for (unsigned shift = 0; byte >= 128 && isSound_; shift += 7) {
            take(byte);
            length |= std::size_t{byte & 127U} << shift;
            isSound_ = isSound_ && shift <= 28;
        }
        isSound_ = isSound_ && length <= most;
        return isSound_ ? length : 0;
    }

    std::string_view rest_;
    bool isSound_ = true;
};

} // namespace

template <typename Message>
Bytes encodePacket(Message message) {
    PacketWriter writer;
    writer.put(message);
    return std::move(writer.bytes);
}

template <typename Message>
Result<Message> decodePacket(std::string_view bytes) {
    Message message;
    PacketReader reader(bytes);
    reader.take(message);
    return reader.isWhole() ? Result<Message>(std::move(message)) : fail("a packet was malformed");
}

template Bytes encodePacket(PeerMessage);
template Bytes encodePacket(HostMessage);
template Bytes encodePacket(Bundle);
template Result<PeerMessage> decodePacket(std::string_view);
template Result<HostMessage> decodePacket(std::string_view);
template Result<Bundle> decodePacket(std::string_view);

std::string tamed(std::string_view text, std::size_t mostLetters) {
    std::string valid = asUtf8(text.substr(0, mostLetters * 4));
    // The second set of control characters has two bytes each.
    for (std::size_t at = valid.find('\xC2'); at != std::string::npos; at = valid.find('\xC2', at + 1)) {
        if (static_cast<unsigned char>(valid[at + 1]) < 0xA0) {
            valid.replace(at, 2, " ");
        }
    }
    std::erase_if(valid, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; });
    return fmt::format("{:.{}}", trimmed(valid), mostLetters);
}

} // namespace glacis
