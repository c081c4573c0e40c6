#include "editor/level/LevelHud.h"
#include "editor/level/Minimap.h"
#include "editor/level/battles/BattleFigures.h"
#include "editor/play/PlayScene.h"

namespace glacis {

namespace {

void addScore(Overlay& overlay, const Camera& camera, const PlaySession& session) {
    constexpr double rowPx = 17;
    const MatchRules& rules = session.world().level().match;
    const Standing& standing = session.playback.frame().standing;
    const double timeS = standing.ending ? standing.endedAtS : session.playback.timeS();
    const double heightPx = rowPx * static_cast<double>(standing.teams.size()) + 8;
    Vec2 at(camera.viewportPx.x / 2 - 140, 40);
    overlay.add(Overlay::Panel{at, {280, heightPx}});
    overlay.add(Overlay::Label{.at = at + Vec2(246, heightPx / 2),
                               .text = minutesText(std::max(rules.timeLimitS - timeS, 0.0)),
                               .sizePx = 16,
                               .bold = true});
    at += Vec2(10, 12);
    for (const TeamScore& score : standing.teams) {
        const Rgba colour = colourOfTeam(score.team);
        overlay.addText(at, fmt::format("Team {} · {} left", score.team, score.unitsLeft), colour, true);
        overlay.addRectangle(at + Vec2(108, -3), {96, 6}, withAlpha(colour, 60));
        overlay.addRectangle(at + Vec2(108, -3), {96 * std::min(score.heldS / rules.captureS, 1.0), 6}, colour);
        at.y += rowPx;
    }
}

void addMatchMap(Overlay& overlay, const Camera& camera, const PlaySession& session) {
    std::optional<MinimapFrame> frame = minimapFrame(session.levelSession);
    if (!frame) {
        return;
    }
    // The corners are taken, so it lies halfway up the right edge.
    frame->cornerPx.y = (camera.viewportPx.y - frame->sizePx.y) / 2 + 16;
    overlay.add(Overlay::Panel{frame->cornerPx - 3.0, frame->sizePx + 6.0});
    overlay.add(Overlay::Picture{session.minimap, frame->cornerPx, frame->sizePx});
    for (const Marker& marker : session.world().level().markers) {
        if (marker.kind == MarkerKind::Objective) {
            overlay.add(Overlay::Disc{frame->pixelOf(marker.atM),
                                      std::max(marker.sizeM.x / 2 / frame->metresPerPx, 5.0),
                                      withAlpha(colours::path, 70), colours::path});
        }
    }
    const std::vector<UnitFrame>& units = session.playback.frame().units;
    for (UnitNumber unit = units.size(); unit-- > 0;) {
        const UnitState& state = units[unit].state;
        const Vec2 at = frame->clamped(frame->pixelOf(onMap(state.hull.translation)));
        const Vec2 ahead = towardHeading(state.headingDeg());
        if (state.wreckedAtS) {
            overlay.add(Overlay::Disc{at, 2, colours::backing, colours::dimText});
        } else if (session.isKnown(unit)) {
            overlay.addArrowHead(
                at, at + ahead * 5.0,
                unit == session.heroUnit ? colours::normal : colourOfTeam(session.world().tanks()[unit].plan.team), 10);
        }
    }
}

void addObjectiveLabels(Overlay& overlay, const Camera& camera, const PlaySession& session) {
    constexpr double aboveM = 8;
    const Vec2 ownM = onMap(session.playback.frame().units[session.heroUnit].state.hull.translation);
    for (const Marker& marker : session.world().level().markers) {
        const std::optional<Vec2> at =
            camera.project(groundPointAt(session.world().ground(), marker.atM) + axisY * aboveM);
        if (marker.kind == MarkerKind::Objective && at && glm::clamp(*at, Vec2(0), camera.viewportPx) == *at) {
            constexpr double belowScorePx = 112;
            overlay.add(
                Overlay::Label{.at = {at->x, std::max(at->y, belowScorePx)},
                               .text = fmt::format("{:.24} · {:.0f} m", marker.name, glm::distance(ownM, marker.atM)),
                               .colour = colours::path,
                               .anchor = {0.5, 1},
                               .sizePx = 11,
                               .boxed = true});
        }
    }
}

void addResult(Overlay& overlay, const Camera& camera, const PlaySession& session) {
    constexpr double rowPx = 20;
    constexpr std::array causes{"The objective was held", "No other team was left", "Time ran out",
                                "A trigger ended it"};
    const Standing& standing = session.playback.frame().standing;
    const bool isPlayed = session.manner == PlaySession::Manner::Played;
    const std::string verdict = !standing.winner ? "A draw"
                                : !isPlayed      ? fmt::format("Team {} wins", *standing.winner)
                                : *standing.winner == session.hero().plan.team ? "Victory"
                                                                               : "Defeat";
    const Vec2 size(340, 118 + rowPx * static_cast<double>(standing.teams.size()));
    Vec2 at = camera.viewportPx / 2.0 - Vec2(0, size.y / 2 + 20);
    overlay.add(Overlay::Panel{at - Vec2(size.x / 2, 0), size});
    overlay.add(Overlay::Label{.at = at + Vec2(0, 30),
                               .text = verdict,
                               .colour = colourOfTeam(standing.winner.value_or(0)),
                               .sizePx = 28,
                               .bold = true});
    overlay.add(Overlay::Label{.at = at + Vec2(0, 60),
                               .text = fmt::format("{}, after {}", causes[static_cast<std::size_t>(*standing.ending)],
                                                   minutesText(standing.endedAtS))});
    at.y += 66;
    for (const TeamScore& score : standing.teams) {
        at.y += rowPx;
        overlay.add(Overlay::Label{.at = at,
                                   .text = fmt::format("Team {}: {} left, held for {:.0f} s", score.team,
                                                       counted(score.unitsLeft, "unit"), score.heldS),
                                   .colour = colourOfTeam(score.team)});
    }
    overlay.add(Overlay::Label{.at = at + Vec2(0, 32),
                               .text = session.peer ? "P: go on · Esc: leave" : "P: go on · Esc: restart or leave",
                               .colour = colours::dimText,
                               .sizePx = 11});
}

} // namespace

void addMatchHud(Overlay& overlay, const Camera& camera, const PlaySession& session) {
    addObjectiveLabels(overlay, camera, session);
    addScore(overlay, camera, session);
    addMatchMap(overlay, camera, session);
    if (session.playback.isPaused && session.playback.frame().standing.ending) {
        addResult(overlay, camera, session);
    }
}

} // namespace glacis
