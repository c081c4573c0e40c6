#include "editor/level/LevelCommands.h"
#include "editor/level/LevelTool.h"

namespace glacis {
namespace {

Overlap overlapFor(const Pointer& pointer) {
    return pointer.shift ? Overlap::Replace : Overlap::Refuse;
}

/// Runs `put`. If it fails only because chunks are in the way, the error says how to replace them.
Result<ChunkPlaces> withAdvice(const std::function<Result<ChunkPlaces>(Level&, Overlap)>& put, Level& level,
                               const Pointer& pointer) {
    Level other = level;
    const Result<ChunkPlaces> taken = put(level, overlapFor(pointer));
    return taken || !put(other, Overlap::Replace) ? taken : fail("{}. Hold Shift to do so", taken.error().message);
}

class ChunkDrag : public Gesture {
public:
    enum class Aim : std::uint8_t { Add, Select, Move };

    ChunkDrag(LevelToolContext& context, Aim aim, GridPoint from, const Pointer& start)
        : context_(context), aim_(aim), from_(from), to_(from), last_(start) {
        ChunkDrag::update(start);
    }

    void update(const Pointer& pointer) override {
        constexpr int farthest = 127;
        const LevelSession& session = context_.session;
        last_ = pointer;
        if (const std::optional<Vec3> point = session.mapPointUnder(pointer.pixel)) {
            to_ = GridRect{from_, from_}.grown(farthest).clamped(session.ground().chunkAt(onMap(*point)));
        }
        ChunkPlaces& places = context_.feedback.drag.places;
        places.clear();
        if (aim_ == Aim::Move) {
            std::ranges::transform(session.view.selection.chunks, std::back_inserter(places),
                                   [this](GridPoint place) { return place + to_ - from_; });
            const auto covered = std::ranges::count_if(places, [&](GridPoint place) {
                return session.ground().chunks.at(place) &&
                       std::ranges::count(session.view.selection.chunks, place) == 0;
            });
            context_.feedback.drag.label = covered > 0 ? (pointer.shift ? "Replaces " : "Hold Shift to replace ") +
                                                             counted(static_cast<std::size_t>(covered), "chunk")
                                                       : "";
            return;
        }
        GridRect rect{from_, from_};
        rect.add(to_);
        rect.forEach([&](GridPoint place) {
            if ((session.ground().chunks.at(place) == nullptr) == (aim_ == Aim::Add)) {
                places.push_back(place);
            }
        });
        context_.feedback.drag.label = places.size() > 1 ? counted(places.size(), "chunk") : "";
    }

    void end() override {
        LevelSession& session = context_.session;
        LevelSelection& selection = session.view.selection;
        const ChunkPlaces& places = context_.feedback.drag.places;
        if (aim_ == Aim::Add && context_.mayEdit(LevelLayer::Terrain)) {
            selection = {};
            context_.request = {places.size() > 1 ? "Add chunks" : "Add a chunk",
                                [places](Level& level, const Progress& progress) {
                                    return addChunks(level, places, progress).map([] { return std::string(); });
                                }};
        } else if (aim_ == Aim::Select) {
            selection = last_.shift ? selection : LevelSelection{};
            selection.add({.chunks = places});
        } else if (aim_ == Aim::Move && to_ == from_ && (last_.shift || last_.ctrl)) {
            selection.remove({.chunks = {from_}});
        } else if (aim_ == Aim::Move && to_ == from_) {
            selection = {.chunks = {from_}};
        } else if (const Result<> editable = checkSelectionEditable(session); aim_ == Aim::Move && !editable) {
            context_.reportError(editable);
        } else if (aim_ == Aim::Move) {
            context_.reportError(session.editAndSelect(last_.ctrl ? "Copy chunks" : "Move chunks", [&](Level& level) {
                GridRect bounds;
                std::ranges::for_each(places, [&](GridPoint place) { bounds.add(place); });
                const auto put = [&](Level& edited, Overlap overlap) {
                    return last_.ctrl
                               ? placeChunks(edited, chunkGroup(edited.terrain, selection.chunks), bounds.min, overlap)
                               : moveChunks(edited, selection.chunks, to_ - from_, 0, overlap);
                };
                return withAdvice(put, level, last_).map([](ChunkPlaces taken) {
                    return LevelSelection{.chunks = std::move(taken)};
                });
            }));
        }
    }

    void cancel() override {}

private:
    LevelToolContext& context_;
    Aim aim_;
    GridPoint from_;
    GridPoint to_;
    Pointer last_;
};

} // namespace

std::unique_ptr<Gesture> pressOnChunks(LevelToolContext& context, const Pointer& pointer) {
    LevelSession& session = context.session;
    if (!context.feedback.place) {
        return nullptr;
    }
    const GridPoint place = *context.feedback.place;
    if (const std::optional<ChunkMap>& held = session.view.held) {
        if (context.mayEdit(LevelLayer::Terrain)) {
            context.reportError(session.document.edit("Place chunks", [&](Level& level) {
                const auto put = [&](Level& edited, Overlap overlap) {
                    return placeChunks(edited, *held, cornerForHeld(*held, place), overlap);
                };
                return withAdvice(put, level, pointer).map([](const ChunkPlaces&) {});
            }));
        }
        return nullptr;
    }
    using enum ChunkDrag::Aim;
    const ChunkDrag::Aim aim = !session.ground().chunks.at(place)                             ? Add
                               : std::ranges::count(session.view.selection.chunks, place) > 0 ? Move
                                                                                              : Select;
    return std::make_unique<ChunkDrag>(context, aim, place, pointer);
}

} // namespace glacis
