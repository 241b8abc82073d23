// The pages of the charts that show evolution: genes over time, and the family tree of nests.
#pragma once

#include "viewer/ui_context.hpp"

namespace formicary::viewer {

/// `pool` is the index of the gene pool that the user has chosen.
void genes_page(const UiContext& ui, const v1::History& history, int& pool);

/// Of the chosen colony. `gene` is the one by which the user has it coloured.
void family_tree_page(const UiContext& ui, const v1::Lineage& lineage, int& gene);

}  // namespace formicary::viewer
