// What matches and open worlds share: where colonies start, and people coming and going.
#pragma once

#include "sim/engine.hpp"

namespace formicary {

/// Notes where a landscape's nests and piles are, for later colonies and matches.
void keep_plans(Engine& engine, const Landscape& landscape);
std::vector<NestPlan> planned_nests(const Engine& engine, int colony);
std::vector<PilePlan> planned_piles(const Engine& engine);

/// A name and, if there is one, a colour that no other colony has.
ColonyPlan unused_identity(const Engine& engine, int number);

/// Makes a colony that of whoever gave the command.
void give_to_player(Engine& engine, int number, const v1::Join& command);

void note_attendance(Engine& engine, const v1::Attendance& command);

/// Keeps, for the absent player of a colony, an account of how it has fared.
void write_news(Engine& engine, int colony);

}  // namespace formicary
